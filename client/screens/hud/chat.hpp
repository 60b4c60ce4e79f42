#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/screens/screen.hpp"
#include "client/screens/transcript.hpp"
#include "client/ui/line_editor.hpp"

namespace snakeway {

/// What people say, and the line that is being typed.
class Chat {
public:
    Chat(Context& context, std::function<void(const std::string&)> send);

    void hear(std::vector<ChatLine> lines);

    /// What has been said so far is not shown over the match, and an empty line gives the keys back.
    void clearForMatch();

    /// Starts a message in place, for someone at a keyboard.
    void open();
    /// Starts one in a prompt, which also has keys for a gamepad or a finger.
    void prompt();
    [[nodiscard]] bool typing() const { return m_editor.has_value(); }
    /// While typing it takes every key.
    bool handle(const InputEvent& event);

    /// With its history, on a card.
    void layoutPanel(Ui& ui, Rect area);
    /// Over a match: recent lines only, upwards from the bottom of `area`.
    void drawOverlay(Painter& painter, Rect area) const;

private:
    Context* m_context;
    std::function<void(const std::string&)> m_send;
    Transcript m_transcript;
    std::optional<LineEditor> m_editor;
    Time m_readUpTo{};
};

}  // namespace snakeway
