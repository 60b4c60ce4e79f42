#include "common/world/checksum.hpp"

#include <bit>

#include "common/world/fields.hpp"

namespace snakeway {
namespace {

constexpr std::uint64_t stir(std::uint64_t hash, std::uint64_t value) {
    return std::rotl((hash ^ value) * 0x9E3779B97F4A7C15U, 29);
}

std::uint64_t digest(const std::string& text) {
    std::uint64_t hash = text.size();
    for (const char byte : text) {
        hash = hash * 257 + static_cast<unsigned char>(byte);
    }
    return hash;
}

std::uint64_t digest(const Steps& steps) {
    auto hash = static_cast<std::uint64_t>(steps.size());
    for (const std::uint64_t word : steps.words()) {
        hash = stir(hash, word);
    }
    return hash;
}

std::uint64_t digest(const auto& number) {
    return static_cast<std::uint64_t>(toNumber(number));
}

template <typename Kind>
std::uint64_t digestFields(const Kind& entity, std::int64_t identity, Format format) {
    std::uint64_t hash = stir(1, static_cast<std::uint64_t>(identity));
    forEachField<Kind>([&](auto field) { hash = stir(hash, digest(field.of(entity))); }, format);
    return hash;
}

}  // namespace

std::uint64_t checksum(const World& world, Format format) {
    std::uint64_t hash = digestFields(world, world.tick.count(), format);
    const auto addList = [&](auto list) {
        hash = stir(hash, (world.*list).size());
        for (const auto& entity : world.*list) {
            hash = stir(hash, digestFields(entity, entity.id, format));
        }
    };
    forEachList(addList, format);
    return hash ^ hash >> 32U;
}

}  // namespace snakeway
