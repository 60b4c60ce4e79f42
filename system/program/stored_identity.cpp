#include "system/program/stored_identity.hpp"

#include <chrono>
#include <thread>

#include <fmt/format.h>
#include <sodium.h>

#include "protocol/link/crypto.hpp"
#include "system/net/interfaces.hpp"
#include "system/os/files.hpp"
#include "system/os/path.hpp"
#include "system/os/random.hpp"

namespace snakeway {
namespace {

constexpr int kMostCopies = 4096;

bool isPresent(const std::string& path) {
    std::error_code unreadable;
    return std::filesystem::exists(pathOf(path), unreadable);
}

/// The caller holds the draft's lock.
std::optional<Problem> publishKey(const std::string& draft, const std::string& path) {
    if (isPresent(path)) {
        std::error_code error;
        std::filesystem::remove(pathOf(draft), error);
        return std::nullopt;
    }
    const Secret seed = freshSecret();
    Bytes text(2 * seed.size() + 1);
    sodium_bin2hex(reinterpret_cast<char*>(text.data()), text.size(), seed.data(), seed.size());
    text.back() = '\n';
    return replaceFile(path, draft, text);
}

/// Of copies that start together, one makes the key while the others wait for it.
std::optional<Problem> makeKeyIfMissing(const std::string& path) {
    constexpr int kAttempts = 1000;
    const std::string draft = path + ".new";
    for (int attempt = 0; attempt < kAttempts && !isPresent(path); ++attempt) {
        const auto lock = FileLock::tryTake(draft);
        if (!lock) {
            return lock.problem();
        }
        if (*lock) {
            return publishKey(draft, path);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return std::nullopt;
}

Result<Secret> loadKey(const std::string& path) {
    if (const std::optional<Problem> problem = makeKeyIfMissing(path)) {
        return *problem;
    }
    const Result<std::string> text = readFirstLine(path);
    if (!text) {
        return text.problem();
    }
    Secret seed{};
    if (text->size() != 2 * seed.size() || sodium_hex2bin(seed.data(), seed.size(), text->data(),
                                                          text->size(), nullptr, nullptr, nullptr) != 0) {
        return Problem{fmt::format("{} is damaged; restore it, or remove it to get a new one", path)};
    }
    return seed;
}

/// Takes the lowest free lock, so a copy that crashed gets its number back. The host's name tells apart
/// machines that share a folder, or were given copies of one.
std::optional<Problem> claimCopy(const std::string& folder, Copies copies, StoredIdentity& stored) {
    for (int number = 1; number <= kMostCopies; ++number) {
        auto lock = FileLock::tryTake(fmt::format("{}/{}.lock", folder, number));
        if (!lock) {
            return lock.problem();
        }
        if (*lock) {
            const std::string name = hostName();
            stored.identity.copy = stableHash(Bytes(name.begin(), name.end())) << kSlotBits | (number - 1);
            if (copies == Copies::AreStrangers && number > 1) {
                const Secret first = stored.identity.seed;
                crypto_kdf_derive_from_key(stored.identity.seed.data(), first.size(),
                                           static_cast<std::uint64_t>(number), "snakeway", first.data());
            }
            stored.lock = std::move(*lock);
            return std::nullopt;
        }
    }
    return Problem{fmt::format("{} copies already run from {}", kMostCopies, folder)};
}

std::optional<Problem> fillIdentity(const std::string& dataFolder, Copies copies, StoredIdentity& stored) {
    const std::string locks = dataFolder + "/copies";
    if (std::optional<Problem> problem = makeFolder(locks)) {
        return problem;
    }
    const Result<Secret> seed = loadKey(dataFolder + "/player.key");
    if (!seed) {
        return seed.problem();
    }
    stored.identity.seed = *seed;
    return claimCopy(locks, copies, stored);
}

}  // namespace

StoredIdentity loadIdentity(const std::string& dataFolder, Copies copies) {
    StoredIdentity stored{.identity = {.seed = freshSecret(), .copy = freshNumber()}};
    if (const std::optional<Problem> problem = fillIdentity(dataFolder, copies, stored)) {
        stored.problem = Problem{fmt::format(
            "Playing as a guest, whose seat and best scores last for this run only: {}.", problem->message)};
    }
    return stored;
}

}  // namespace snakeway
