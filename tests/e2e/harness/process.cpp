#include "tests/e2e/harness/process.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <stdexcept>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace snakeway::e2e {
namespace {

constexpr std::size_t kQuotedBytes = 3000;
constexpr int kPollMilliseconds = 20;

struct Channel {
    int readEnd = -1;
    int writeEnd = -1;
};

Channel openChannel() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "pipe");
    }
    return {ends[0], ends[1]};
}

std::vector<char*> pointersTo(Arguments& texts) {
    std::vector<char*> pointers;
    for (std::string& text : texts) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

Arguments environmentWith(Environment variables) {
    // A developer's own password must not leak into a test.
    variables.emplace("SNAKEWAY_PASSWORD", "");
    Arguments entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string text = *entry;
        if (!variables.contains(text.substr(0, text.find('=')))) {
            entries.push_back(text);
        }
    }
    for (const auto& [name, value] : variables) {
        if (!value.empty()) {
            entries.emplace_back(name).append("=").append(value);
        }
    }
    return entries;
}

std::string tailOf(const std::string& text) {
    return text.size() > kQuotedBytes ? "..." + text.substr(text.size() - kQuotedBytes) : text;
}

}  // namespace

bool eventually(const std::function<bool()>& condition, Patience patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(Patience(kPollMilliseconds));
    }
    return true;
}

struct Process::State {
    struct Stream {
        std::string text;
        bool ended = false;
        std::atomic<bool> wanted = true;
        std::thread reader;
    };

    std::string name;
    pid_t id = 0;
    int input = -1;
    std::optional<int> status;
    std::size_t readUpTo = 0;
    std::mutex mutex;
    std::condition_variable changed;
    Stream output;
    Stream errors;

    ~State() {
        if (!reaped()) {
            kill(id, SIGKILL);
            waitpid(id, nullptr, 0);
        }
        close(input);
        stopCollecting(output);
        stopCollecting(errors);
    }

    void collect(int source, Stream& stream) {
        std::array<char, 65536> buffer{};
        for (bool more = true; more;) {
            pollfd watch{.fd = source, .events = POLLIN};
            const bool ready = poll(&watch, 1, kPollMilliseconds) > 0;
            const ssize_t count = ready ? read(source, buffer.data(), buffer.size()) : 0;
            more = stream.wanted && (!ready || count > 0);
            const std::lock_guard lock(mutex);
            stream.text.append(buffer.data(), std::max<ssize_t>(count, 0));
            stream.ended = !more;
            changed.notify_all();
        }
        close(source);
    }

    static void stopCollecting(Stream& stream) {
        stream.wanted = false;
        if (stream.reader.joinable()) {
            stream.reader.join();
        }
    }

    bool reaped() {
        int raw = 0;
        if (!status && waitpid(id, &raw, WNOHANG) == id) {
            status = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
        }
        return status.has_value();
    }

    [[noreturn]] void fail(const std::string& what) {
        const std::lock_guard lock(mutex);
        throw std::runtime_error(name + " " + what + "\n--- output\n" + tailOf(output.text) +
                                 "\n--- errors\n" + tailOf(errors.text));
    }

    bool await(Patience patience, const std::function<bool()>& condition) {
        std::unique_lock lock(mutex);
        return changed.wait_for(lock, patience, condition);
    }

    /// Call it with the mutex held.
    std::optional<std::string> takeLine() {
        const std::size_t end = output.text.find('\n', readUpTo);
        if (end == std::string::npos) {
            return std::nullopt;
        }
        std::string line = output.text.substr(readUpTo, end - readUpTo);
        readUpTo = end + 1;
        return line;
    }
};

Process::Process(const Arguments& command, const Environment& environment) {
    // Writing to a program that has ended must fail the write, not end the test.
    std::signal(SIGPIPE, SIG_IGN);
    Arguments words = command;
    Arguments variables = environmentWith(environment);
    const std::vector<char*> wordPointers = pointersTo(words);
    const std::vector<char*> variablePointers = pointersTo(variables);
    const Channel input = openChannel();
    const Channel output = openChannel();
    const Channel errors = openChannel();
    const pid_t child = fork();
    if (child < 0) {
        throw std::system_error(errno, std::generic_category(), "fork");
    }
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        std::signal(SIGPIPE, SIG_DFL);
        std::signal(SIGINT, SIG_DFL);
        dup2(input.readEnd, STDIN_FILENO);
        dup2(output.writeEnd, STDOUT_FILENO);
        dup2(errors.writeEnd, STDERR_FILENO);
        execvpe(wordPointers[0], wordPointers.data(), variablePointers.data());
        _exit(127);
    }
    for (const int end : {input.readEnd, output.writeEnd, errors.writeEnd}) {
        close(end);
    }
    m_state = std::make_unique<State>();
    State* state = m_state.get();
    state->name = command[0];
    state->id = child;
    state->input = input.writeEnd;
    state->output.reader = std::thread([=] { state->collect(output.readEnd, state->output); });
    state->errors.reader = std::thread([=] { state->collect(errors.readEnd, state->errors); });
}

Process::~Process() = default;
Process::Process(Process&& other) noexcept = default;
Process& Process::operator=(Process&& other) noexcept = default;

int Process::id() const {
    return m_state->id;
}

bool Process::running() {
    return !m_state->reaped();
}

void Process::write(std::string_view text) {
    if (::write(m_state->input, text.data(), text.size()) != static_cast<ssize_t>(text.size())) {
        m_state->fail("did not take its input");
    }
}

void Process::writeLine(std::string_view line) {
    write(std::string(line) + "\n");
}

void Process::closeInput() {
    close(m_state->input);
    m_state->input = -1;
}

void Process::closeOutput() {
    State::stopCollecting(m_state->output);
}

void Process::signal(int number) {
    if (!running()) {
        m_state->fail("had already ended, with status " + std::to_string(*m_state->status));
    }
    kill(m_state->id, number);
}

std::optional<std::string> Process::readLine(Patience patience) {
    std::optional<std::string> line;
    const auto hasLineOrEnded = [&] {
        line = m_state->takeLine();
        return line || m_state->output.ended;
    };
    if (!m_state->await(patience, hasLineOrEnded)) {
        m_state->fail("printed no further line");
    }
    return line;
}

std::string Process::waitForLine(std::string_view text, Patience patience) {
    std::optional<std::string> line;
    m_state->await(patience, [&] {
        do {
            line = m_state->takeLine();
        } while (line && line->find(text) == std::string::npos);
        return line || (m_state->output.ended && m_state->errors.ended);
    });
    if (!line) {
        m_state->fail("printed no line with \"" + std::string(text) + "\"");
    }
    return *line;
}

void Process::waitForError(std::string_view text, Patience patience) {
    bool found = false;
    m_state->await(patience, [&] {
        found = m_state->errors.text.find(text) != std::string::npos;
        return found || m_state->errors.ended;
    });
    if (!found) {
        m_state->fail("reported no error with \"" + std::string(text) + "\"");
    }
}

void Process::skipOutput() {
    const std::lock_guard lock(m_state->mutex);
    // With no line at all this is npos + 1, the start.
    m_state->readUpTo = m_state->output.text.rfind('\n') + 1;
}

int Process::wait(Patience patience) {
    m_state->await(patience, [this] { return m_state->output.ended && m_state->errors.ended; });
    if (!eventually([this] { return m_state->reaped(); }, patience / 4)) {
        m_state->fail("did not end");
    }
    return *m_state->status;
}

int Process::stop() {
    signal(SIGTERM);
    return wait();
}

std::string Process::output() const {
    const std::lock_guard lock(m_state->mutex);
    return m_state->output.text;
}

std::string Process::errors() const {
    const std::lock_guard lock(m_state->mutex);
    return m_state->errors.text;
}

Finished run(const Arguments& command, const Environment& environment) {
    Process process(command, environment);
    process.closeInput();
    const int status = process.wait();
    return {status, process.output(), process.errors()};
}

}  // namespace snakeway::e2e
