#include "client/screens/transcript.hpp"

#include "client/ui/widgets.hpp"

namespace snakeway {
namespace {

constexpr std::size_t kMostMessages = 300;
constexpr Type kChatType{.size = 16, .bold = false};
constexpr float kChatRow = 22;
constexpr float kConsoleColumn = 9;

std::vector<Transcript::Row> rowsOf(const Painter& painter, const ChatLine& line, float width) {
    const std::string lead = line.sender.empty() ? "" : line.sender + ":";
    std::vector<Transcript::Row> rows;
    for (std::string& text :
         painter.wrap(lead.empty() ? line.text : lead + " " + line.text, width, kChatType)) {
        const bool leads = rows.empty() && text.starts_with(lead);
        rows.push_back({leads ? lead : "", text.substr(leads ? lead.size() : 0), lead.empty()});
    }
    return rows;
}

void drawChatRow(Painter& painter, Rect area, const Transcript::Row& row) {
    // A unit or two spare, as words measured apart may come to less than their line.
    area.width += 4;
    cutLeft(area, painter.text(row.lead, area, kChatType.in(palette::kGold)), 0);
    // The console lines its tables up with spaces, so what follows a run of them goes where its column is.
    const float left = area.x;
    for (std::size_t from = 0; from < row.text.size();) {
        const std::size_t to = row.notice ? row.text.find("  ", from) : std::string::npos;
        cutLeft(area, std::max(0.F, left + from * kConsoleColumn - area.x), 0);
        const Type style = kChatType.in(row.notice ? palette::kMuted : palette::kPaper);
        cutLeft(area, painter.text(std::string_view(row.text).substr(from, to - from), area, style));
        from = row.text.find_first_not_of(' ', to);
    }
}

}  // namespace

void Transcript::add(ChatLine line, Time now) {
    if (m_messages.size() == kMostMessages) {
        m_messages.pop_front();
    }
    m_messages.push_back({std::move(line), now});
}

void Transcript::layout(Ui& ui, const std::string& id, const Rect& area) {
    const Point wanted{area.width - kScrollBarWidth, ui.scale()};
    std::vector<const Row*> rows;
    for (Message& message : m_messages) {
        if (message.rows.empty() || wanted != m_wrappedFor) {
            message.rows = rowsOf(ui, message.line, wanted.x);
        }
        for (const Row& row : message.rows) {
            rows.push_back(&row);
        }
    }
    m_wrappedFor = wanted;
    list(ui, area,
         {.id = id, .rows = static_cast<int>(rows.size()), .rowHeight = kChatRow, .gap = 0, .fromEnd = true},
         [&](int row, const Rect& place) { drawChatRow(ui, place, *rows[row]); });
}

void Transcript::drawRecent(Painter& painter, Rect area, Time since) const {
    for (auto message = m_messages.rbegin(); message != m_messages.rend() && message->at > since; ++message) {
        const std::vector<Row> rows = rowsOf(painter, message->line, area.width - 20);
        const float height = rows.size() * kChatRow + 6;
        if (height > area.height) {
            return;
        }
        Rect bubble = cutBottom(area, height, 3);
        if (rows.size() == 1) {
            bubble.width =
                painter.widthOf(rows[0].lead, kChatType) + painter.widthOf(rows[0].text, kChatType) + 20;
        }
        plate(painter, bubble);
        bubble = inset(bubble, 10, 3);
        for (const Row& row : rows) {
            drawChatRow(painter, cutTop(bubble, kChatRow, 0), row);
        }
    }
}

}  // namespace snakeway
