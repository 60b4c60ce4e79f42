#pragma once

#include <string>
#include <utility>
#include <variant>

namespace snakeway {

/// Why something outside the program could not be done: the cause and the next step, ready to show.
struct Problem {
    std::string message;
};

/// A value, or the reason that there is none.
template <typename Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_outcome(std::move(value)) {}
    Result(Problem problem) : m_outcome(std::move(problem)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }

    Value& operator*() { return std::get<Value>(m_outcome); }
    const Value& operator*() const { return std::get<Value>(m_outcome); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }

    [[nodiscard]] const Problem& problem() const { return std::get<Problem>(m_outcome); }

private:
    std::variant<Value, Problem> m_outcome;
};

}  // namespace snakeway
