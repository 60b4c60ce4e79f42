#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "screens/screen.hpp"
#include "screens/ui/line_editor.hpp"

namespace snakeway {

/// Text in rows of one width, wrapped as it arrives and again only when the width changes.
class Transcript {
public:
    struct Row {
        /// The sender's name, on a message's first row.
        std::string lead;
        std::string text;
        bool notice = false;
    };

    void add(ChatLine line, Time now);

    /// Everything, in a list that scrolls and starts at the end.
    void layout(Ui& ui, const std::string& id, const Rect& area);
    /// What came after `since`, upwards from the bottom of `area`, with no panel behind it.
    void drawRecent(Painter& painter, Rect area, Time since) const;

private:
    struct Message {
        ChatLine line;
        Time at{};
        std::vector<Row> rows;
    };

    std::deque<Message> m_messages;
    /// The width in units and the scale that the rows were wrapped for.
    Point m_wrappedFor;
};

/// What people say, and the line that is being typed.
class Chat {
public:
    Chat(Context& context, std::function<void(const std::string&)> send);

    void hear(std::vector<ChatLine> lines);

    /// What has been said so far is not shown over the match.
    void markRead() { m_readUpTo = m_context->now; }

    /// Starts a message: in place for a keyboard, in a prompt with keys for a gamepad.
    void open();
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
