#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Every wait here has a deadline, and throws past it with all that the program printed, which
// GoogleTest reports as the test's failure.

namespace snakeway::e2e {

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;
using Patience = std::chrono::milliseconds;

/// Long enough for a loaded machine. A passing test never waits it out.
inline constexpr Patience kPatience = std::chrono::seconds(40);

/// Polls until the condition holds; false if it never did.
[[nodiscard]] bool eventually(const std::function<bool()>& condition, Patience patience = kPatience);

/// A child process, whose output is collected as it comes. It is killed with this object, or when the
/// thread that started it ends.
class Process {
public:
    /// `command[0]` is a path, or is looked up in PATH. `environment` is added to the test's own.
    explicit Process(const Arguments& command, const Environment& environment = {});
    ~Process();
    Process(Process&& other) noexcept;
    Process& operator=(Process&& other) noexcept;

    [[nodiscard]] int id() const;
    [[nodiscard]] bool running();

    void write(std::string_view text);
    void writeLine(std::string_view line);
    void closeInput();

    /// Stops reading its standard output, as `head` would.
    void closeOutput();

    void signal(int number);

    /// The next unread line of standard output, or nothing once that has ended.
    std::optional<std::string> readLine(Patience patience = kPatience);

    /// Reads on to the next line of standard output that contains `text`.
    std::string waitForLine(std::string_view text, Patience patience = kPatience);

    /// Waits until standard error contains `text`.
    void waitForError(std::string_view text, Patience patience = kPatience);

    /// Marks all whole lines so far as read.
    void skipOutput();

    /// The exit status, or 128 plus the signal that ended it.
    int wait(Patience patience = kPatience);

    /// SIGTERM, then `wait`.
    int stop();

    /// Everything so far, read or not.
    [[nodiscard]] std::string output() const;
    [[nodiscard]] std::string errors() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;
};

/// Runs a command to its end, with its input closed.
Finished run(const Arguments& command, const Environment& environment = {});

}  // namespace snakeway::e2e
