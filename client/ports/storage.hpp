#pragma once

#include "client/ports/preferences.hpp"
#include "protocol/replay/tape.hpp"

namespace snakeway {

/// Where a player's choices are kept between runs.
class PreferenceStore {
public:
    virtual ~PreferenceStore() = default;

    [[nodiscard]] virtual Preferences& values() = 0;
    /// What is wrong with the stored ones, which are not written to until that is mended.
    [[nodiscard]] virtual const std::optional<Problem>& damage() const = 0;
    /// Stores what has changed.
    [[nodiscard]] virtual std::optional<Problem> save() = 0;
};

/// Where recordings are kept.
class ReplayStore {
public:
    virtual ~ReplayStore() = default;

    /// For people to read.
    [[nodiscard]] virtual std::string location() const = 0;
    /// Their names, newest first.
    [[nodiscard]] virtual std::vector<std::string> list() const = 0;
    [[nodiscard]] virtual Result<Replay> open(const std::string& name) const = 0;
    /// Returns where it went.
    [[nodiscard]] virtual Result<std::string> save(const ReplayTape& tape, const std::string& serverName) = 0;
};

}  // namespace snakeway
