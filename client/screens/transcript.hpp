#pragma once

#include <deque>
#include <string>
#include <vector>

#include "client/ui/ui.hpp"
#include "protocol/link/notices.hpp"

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

}  // namespace snakeway
