#include "client/screens/hud/chat.hpp"

#include "client/screens/prompt.hpp"
#include "client/ui/widgets.hpp"
#include "protocol/text/text.hpp"

namespace snakeway {
namespace {

constexpr Time kChatShownFor = std::chrono::seconds(10);

}  // namespace

Chat::Chat(Context& context, std::function<void(const std::string&)> send)
    : m_context(&context), m_send(std::move(send)) {}

void Chat::hear(std::vector<ChatLine> lines) {
    for (ChatLine& line : lines) {
        if (!line.sender.empty()) {
            m_context->audio.play(Sound::Chat);
        }
        m_transcript.add(std::move(line), m_context->now);
    }
}

void Chat::clearForMatch() {
    m_readUpTo = m_context->now;
    if (m_editor && m_editor->text().empty()) {
        m_editor.reset();
    }
}

void Chat::open() {
    m_editor.emplace("", kMaxChatCharacters);
}

void Chat::prompt() {
    if (!m_editor) {
        m_context->open<PromptScreen>(Prompt{.title = tr("Chat"),
                                             .note = tr("Everyone in this game sees it."),
                                             .maxCharacters = kMaxChatCharacters,
                                             .answers = {{"send", tr("Send"), m_send}}});
    }
}

bool Chat::handle(const InputEvent& event) {
    if (!m_editor) {
        return false;
    }
    if (pressed(event, Key::Enter) && !m_editor->text().empty()) {
        m_send(m_editor->text());
    }
    if (pressed(event, Key::Enter) || pressed(event, Key::Escape)) {
        m_editor.reset();
        return true;
    }
    // Releases go on to the controls, so that no key stays down.
    const auto* key = std::get_if<KeyEvent>(&event);
    return m_editor->handle(event, m_context->window) || (key != nullptr && key->down);
}

void Chat::layoutPanel(Ui& ui, Rect area) {
    const Rect field = cutBottom(area, ui.target(38), 8);
    m_transcript.layout(ui, "chat-history", area);
    const ControlState state = ui.add({"chat", field, [this] { prompt(); }});
    const Rect line = textField(ui, field, state.focused || m_editor);
    if (m_editor) {
        m_editor->draw(ui, line, tr("Enter sends it"));
    } else {
        ui.text(m_context->usingPad || m_context->usingTouch
                    ? tr("Say something")
                    : tr("Press {0} to chat", labelOf(Key::T, m_context->window)),
                line, type::kNote);
    }
}

void Chat::drawOverlay(Painter& painter, Rect area) const {
    if (m_editor) {
        m_editor->draw(painter, textField(painter, cutBottom(area, 38, 6), true),
                       tr("Enter sends it, Escape drops it"));
    }
    m_transcript.drawRecent(painter, area,
                            m_editor ? Time::min() : std::max(m_readUpTo, m_context->now - kChatShownFor));
}

}  // namespace snakeway
