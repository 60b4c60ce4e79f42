#pragma once

#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/e2e/server/driving.hpp"

namespace snakeway::e2e {

/// Runs snakeway-cli to its end, with a new data folder.
inline Finished runCli(const Arguments& arguments, const Environment& environment = {}) {
    const TempFolder data;
    return run(program("snakeway-cli", data.path(), arguments), environment);
}

/// A launcher that sends the output to a new named pipe, which is open and which nobody reads.
inline Arguments withUnreadOutput(const std::string& path) {
    return {"sh", "-c", R"(mkfifo "$0" && exec "$@" 1<>"$0")", path};
}

/// It printed nothing but an error, which has each of `parts`.
inline void expectRefusal(const Finished& finished, int status, const std::vector<std::string>& parts) {
    EXPECT_EQ(finished.status, status) << finished.errors;
    EXPECT_EQ(finished.output, "");
    for (const std::string& part : parts) {
        EXPECT_TRUE(contains(finished.errors, part)) << "no \"" << part << "\" in: " << finished.errors;
    }
}

inline std::vector<json> linesOfType(const std::string& output, std::string_view type) {
    std::vector<json> lines;
    std::istringstream stream(output);
    // A program that is stopped while its reader lags may leave half a line.
    for (std::string line; std::getline(stream, line) && !stream.eof();) {
        if (json parsed = json::parse(line); parsed.at("type") == type) {
            lines.push_back(std::move(parsed));
        }
    }
    return lines;
}

/// The entry of "players" that "you" names, or null.
inline json ownPlayer(const json& world) {
    for (const json& player : world.at("players")) {
        if (player.at("id") == world.at("you")) {
            return player;
        }
    }
    return nullptr;
}

inline json waitForState(Pipe& pipe, std::string_view state) {
    return pipe.waitFor("status", [state](const json& status) { return status.at("state") == state; });
}

}  // namespace snakeway::e2e
