#include "client/web/web_storage.hpp"

#include <charconv>
#include <map>

#include "client/input/bindings.hpp"
#include "common/modes/modes.hpp"
#include "protocol/text/text.hpp"
#include "protocol/text/translate.hpp"

namespace snakeway {
namespace {

std::string itemName(std::size_t player, std::string_view what) {
    return "player" + std::to_string(player + 1) + "." + std::string(what);
}

std::map<std::string, std::string> itemsOf(const Preferences& values) {
    std::map<std::string, std::string> items{{"effects", std::to_string(values.effectsVolume)},
                                             {"music", std::to_string(values.musicVolume)},
                                             {"frame_rate", std::to_string(values.frameRate)},
                                             {"reduced_motion", values.reducedMotion ? "true" : "false"}};
    for (std::size_t player = 0; player < kMaxLocalPlayers; ++player) {
        items[itemName(player, "name")] = values.names[player];
        for (std::size_t action = 0; action < kActionCount; ++action) {
            items[itemName(player, kActionNames[action])] = nameOf(values.keys[player][action]);
        }
    }
    return items;
}

void loadNumber(const std::string& key, int& value, int least, int most) {
    const std::string text = stored(Storage::Local, key);
    std::from_chars(text.data(), text.data() + text.size(), value);
    value = std::clamp(value, least, most);
}

}  // namespace

WebPreferences::WebPreferences() {
    loadNumber("effects", m_values.effectsVolume, 0, 100);
    loadNumber("music", m_values.musicVolume, 0, 100);
    loadNumber("frame_rate", m_values.frameRate, 30, 360);
    m_values.reducedMotion = stored(Storage::Local, "reduced_motion") == "true";
    for (std::size_t player = 0; player < kMaxLocalPlayers; ++player) {
        if (std::string name =
                cleanText(stored(Storage::Local, itemName(player, "name")), kMaxNameCharacters);
            !name.empty()) {
            m_values.names[player] = std::move(name);
        }
        for (std::size_t action = 0; action < kActionCount; ++action) {
            if (const auto key = keyNamed(stored(Storage::Local, itemName(player, kActionNames[action])));
                key && canBind(*key)) {
                rebind(m_values.keys, player, static_cast<Action>(action), *key);
            }
        }
    }
    m_saved = m_values;
}

std::optional<Problem> WebPreferences::save() {
    if (m_values == m_saved) {
        return std::nullopt;
    }
    // Only what changed here, or this tab would undo another's choices.
    const auto before = itemsOf(m_saved);
    for (const auto& [key, value] : itemsOf(m_values)) {
        if (value != before.at(key)) {
            pageStore(Storage::Local, key.c_str(), value.c_str());
        }
    }
    if (m_values.names[0] != m_saved.names[0]) {
        pageStore(Storage::Session, "name", m_values.names[0].c_str());
    }
    m_saved = m_values;
    return std::nullopt;
}

std::string ReplayDownloads::location() const {
    return tr("your downloads");
}

Result<Replay> ReplayDownloads::open(const std::string& name) const {
    return Problem{tr("Open {0} in the installed game.", name)};
}

Result<std::string> ReplayDownloads::save(const ReplayTape& tape, const std::string& serverName) {
    const Result<Bytes> file = tape.file(serverName);
    if (!file) {
        return file.problem();
    }
    std::string name = "snakeway-" + std::string(infoOf(tape.info()->mode).name) + ".swreplay";
    pageDownload(name.c_str(), file->data(), file->size());
    return name;
}

}  // namespace snakeway
