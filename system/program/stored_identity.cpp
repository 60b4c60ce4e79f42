#include "system/program/stored_identity.hpp"

#include <chrono>
#include <thread>

#include <fmt/format.h>
#include <sodium.h>

#include "protocol/link/crypto.hpp"
#include "protocol/text/text.hpp"
#include "system/net/interfaces.hpp"
#include "system/os/files.hpp"
#include "system/os/path.hpp"
#include "system/os/random.hpp"

namespace snakeway {
namespace {

/// Of programs that start together, one at a time makes the key and chooses its slot.
Result<std::unique_ptr<FileLock>> waitForTurn(const std::string& path) {
    constexpr int kAttempts = 4000;
    for (int attempt = 0; attempt < kAttempts; ++attempt) {
        if (auto lock = FileLock::tryTake(path); !lock || *lock) {
            return lock;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return Problem{"another program does not let go of " + path};
}

std::optional<Problem> makeKeyIfMissing(const std::string& path) {
    // A link to a key that is out of reach for now is not a missing key.
    if (std::error_code unreadable; exists(std::filesystem::symlink_status(pathOf(path), unreadable))) {
        return std::nullopt;
    }
    // Taking its lock makes the draft, for its owner only.
    const std::string draft = path + ".new";
    const auto lock = FileLock::tryTake(draft);
    if (!lock) {
        return lock.problem();
    }
    const Secret seed = freshSecret();
    Bytes text(2 * seed.size() + 1);
    sodium_bin2hex(reinterpret_cast<char*>(text.data()), text.size(), seed.data(), seed.size());
    text.back() = '\n';
    return replaceFile(path, draft, text);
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

Identity identityOf(const Secret& folderKey, const Role& role, int slot) {
    const std::uint64_t number = slot + (role.watches ? kMostSlots : 0);
    // The host's name tells apart machines that share a folder, or were given copies of one.
    const std::string host = hostName();
    Identity identity{.seed = folderKey, .copy = stableHash(Bytes(host.begin(), host.end())) << kSlotBits};
    if (role.bot) {
        crypto_kdf_derive_from_key(identity.seed.data(), identity.seed.size(), number + 1, "snakeway",
                                   folderKey.data());
    } else {
        identity.copy |= number;
    }
    return identity;
}

std::optional<Problem> fillIdentity(const std::string& dataFolder, const Role& role, StoredIdentity& stored) {
    const std::string slots = dataFolder + "/copies";
    if (std::optional<Problem> problem = makeFolder(slots)) {
        return problem;
    }
    const auto turn = waitForTurn(slots + "/turn.lock");
    const Result<Secret> key = turn ? loadKey(dataFolder + "/player.key") : turn.problem();
    if (!key) {
        return key.problem();
    }
    auto slot =
        Slot::claim(fmt::format("{}/{}{}", slots, role.bot ? "pipe-" : "", role.watches ? "watch-" : ""),
                    cleanText(role.name, kMaxNameCharacters));
    if (!slot) {
        return slot.problem();
    }
    stored.slot = std::move(*slot);
    stored.identity = identityOf(*key, role, stored.slot->number());
    return std::nullopt;
}

}  // namespace

StoredIdentity loadIdentity(const std::string& dataFolder, const Role& role) {
    StoredIdentity stored{.identity = {.seed = freshSecret(), .copy = freshNumber()}};
    if (const std::optional<Problem> problem = fillIdentity(dataFolder, role, stored)) {
        stored.problem = Problem{fmt::format(
            "Playing as a guest, whose seat and best scores last for this run only: {}.", problem->message)};
    }
    return stored;
}

}  // namespace snakeway
