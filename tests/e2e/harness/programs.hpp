#pragma once

#include <functional>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "tests/e2e/harness/files.hpp"
#include "tests/e2e/harness/process.hpp"

namespace snakeway::e2e {

/// A loopback port that was free for UDP and TCP a moment ago.
[[nodiscard]] int freePort();

/// A built program with its arguments. Unless those say otherwise, it stores in `dataDir`, keeps
/// discovery on loopback, and seeds any match that it hosts.
[[nodiscard]] Arguments program(std::string_view name, const std::string& dataDir,
                                const Arguments& arguments);

/// snakeway-server, listening. Unless `arguments` say otherwise it is on a free port of 127.0.0.1, with a
/// data folder of its own and discovery off, so that tests which run side by side do not see it.
class TestServer {
public:
    explicit TestServer(const Arguments& arguments = {}, const Environment& environment = {});

    [[nodiscard]] int port() const { return m_port; }

    /// "127.0.0.1:PORT".
    [[nodiscard]] std::string address() const;
    [[nodiscard]] const std::string& dataDir() const { return m_dataDir; }
    [[nodiscard]] Process& process() { return m_process; }

    /// Runs a console line through `snakeway-server ctl`.
    Finished ctl(const std::string& line) const;

private:
    TempFolder m_folder;
    std::string m_dataDir;
    Process m_process;
    int m_port = 0;
};

/// `snakeway-cli pipe ADDRESS ARGUMENTS`, with a data folder of its own unless `arguments` name one.
class Pipe {
public:
    using Condition = std::function<bool(const nlohmann::json&)>;

    explicit Pipe(const std::string& address, const Arguments& arguments = {},
                  const Environment& environment = {});

    [[nodiscard]] Process& process() { return m_process; }

    /// Reads on to the next line of this `type` that meets the condition.
    nlohmann::json waitFor(std::string_view type, const Condition& condition, Patience patience = kPatience);
    nlohmann::json waitForWorld(const Condition& condition, Patience patience = kPatience);
    nlohmann::json waitForPhase(std::string_view phase);

    /// Skips what is waiting to be read, and returns the world after that.
    nlohmann::json freshWorld();

private:
    TempFolder m_folder;
    Process m_process;
};

/// The entry of a world's "players" with this name, or JSON's null.
[[nodiscard]] nlohmann::json playerNamed(const nlohmann::json& world, std::string_view name);

}  // namespace snakeway::e2e
