#pragma once

#include <cassert>
#include <concepts>
#include <string>
#include <utility>
#include <variant>

namespace snakeway {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailed = 1;
inline constexpr int kExitUsage = 2;

/// Why something could not be done: the cause and the next step, ready to show.
struct Problem {
    std::string message;
    /// For a program that stops because of it.
    int exitStatus = kExitFailed;
};

/// A value, or the reason that there is none.
template <typename Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_outcome(std::move(value)) {}
    Result(const char* text)
        requires std::same_as<Value, std::string>
        : m_outcome(Value(text)) {}
    Result(Problem problem) : m_outcome(std::move(problem)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }

    Value& operator*() {
        assert(*this);
        return *std::get_if<Value>(&m_outcome);
    }
    const Value& operator*() const {
        assert(*this);
        return *std::get_if<Value>(&m_outcome);
    }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }

    [[nodiscard]] const Problem& problem() const {
        assert(!*this);
        return *std::get_if<Problem>(&m_outcome);
    }

private:
    std::variant<Value, Problem> m_outcome;
};

}  // namespace snakeway
