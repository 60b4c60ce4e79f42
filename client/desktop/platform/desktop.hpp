#pragma once

#include <functional>
#include <memory>
#include <string>

#include <SFML/Window/WindowHandle.hpp>

#include "common/base/result.hpp"

// What SFML cannot ask of the system.

namespace snakeway {

/// A connection of our own to the display.
class Desktop {
public:
    /// SFML aborts where this fails, so call it first.
    [[nodiscard]] static Result<std::unique_ptr<Desktop>> connect();

    struct State;
    explicit Desktop(std::unique_ptr<State> state);
    ~Desktop();

    /// Follows this window from now on.
    void watch(sf::WindowHandle window);

    /// Whether any of the window was uncovered since the last call.
    [[nodiscard]] bool pollExposure();

    /// As of the last poll.
    [[nodiscard]] bool minimised() const;

    /// Puts off the screen saver, as a key press would.
    void keepAwake();

private:
    std::unique_ptr<State> m_state;
};

/// The sign of a gamepad's d-pad axis while it is pressed down.
[[nodiscard]] float padCrossDown();

/// Makes fontconfig ready, with the fonts that are installed.
void findSystemFonts();

/// Runs `action` with standard error shut, for libraries that print to it with no way to stop them.
void withoutStandardError(const std::function<void()>& action);

}  // namespace snakeway
