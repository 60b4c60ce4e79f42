#include "protocol/replay/format.hpp"

#include <algorithm>
#include <string_view>

#include <flatbuffers/base.h>

#include "protocol/link/crypto.hpp"

namespace snakeway {
namespace {

constexpr std::string_view kMagic = "SNAKEWAYPLAY";
/// Payloads are padded to this, so that each can be read in place.
constexpr std::size_t kAlignment = 8;

std::uint32_t checkOf(ByteView payload) {
    return static_cast<std::uint32_t>(stableHash(payload));
}

std::uint32_t wordAt(ByteView bytes, std::size_t offset) {
    return flatbuffers::ReadScalar<std::uint32_t>(bytes.data() + offset);
}

}  // namespace

void appendPreamble(Bytes& file) {
    file.insert(file.end(), kMagic.begin(), kMagic.end());
    file.resize(file.size() + sizeof kFormat);
    flatbuffers::WriteScalar(file.data() + file.size() - sizeof kFormat, kFormat);
}

std::optional<Format> readPreamble(ByteView file) {
    if (file.size() < kPreambleSize || !std::equal(kMagic.begin(), kMagic.end(), file.begin())) {
        return std::nullopt;
    }
    return wordAt(file, kMagic.size());
}

void appendRecord(Bytes& file, ByteView payload) {
    const std::size_t start = file.size();
    const std::size_t size = (payload.size() + kAlignment - 1) / kAlignment * kAlignment;
    file.resize(start + kRecordHeadSize + size);
    std::uint8_t* body = file.data() + start + kRecordHeadSize;
    std::ranges::copy(payload, body);
    flatbuffers::WriteScalar(file.data() + start, static_cast<std::uint32_t>(size));
    flatbuffers::WriteScalar(file.data() + start + sizeof(std::uint32_t), checkOf({body, size}));
}

std::optional<ByteView> takeRecord(ByteView& rest) {
    if (rest.size() < kRecordHeadSize) {
        return std::nullopt;
    }
    const std::size_t size = wordAt(rest, 0);
    if (size % kAlignment != 0 || size > rest.size() - kRecordHeadSize) {
        return std::nullopt;
    }
    const ByteView payload = rest.subspan(kRecordHeadSize, size);
    if (checkOf(payload) != wordAt(rest, sizeof(std::uint32_t))) {
        return std::nullopt;
    }
    rest = rest.subspan(kRecordHeadSize + size);
    return payload;
}

}  // namespace snakeway
