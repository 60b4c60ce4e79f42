#include "server/shell/console/who.hpp"

#include <vector>

#include <fmt/format.h>

#include "protocol/text/words.hpp"

namespace snakeway {
namespace {

/// Collects those who are named by the longest spelling that starts the text.
class WhoSearch {
public:
    WhoSearch(std::string_view text, bool needsRest)
        : m_text(text), m_lowerText(lowerCase(text) + " "), m_needsRest(needsRest) {}

    void offer(const std::string& spelling, Who who) {
        if (spelling.size() < m_longest || !m_lowerText.starts_with(lowerCase(spelling) + " ")) {
            return;
        }
        who.rest = withoutBlanks(m_text.substr(spelling.size()));
        if (m_needsRest && who.rest.empty()) {
            return;
        }
        if (spelling.size() > m_longest) {
            m_longest = spelling.size();
            m_found.clear();
        }
        if (m_found.empty() || m_found.back().client.id != who.client.id) {
            m_found.push_back(std::move(who));
        }
    }

    void offerName(const Who& who) {
        offer('"' + who.name + '"', who);
        // "#3" always means that client, so nobody can take another's place by taking it as a name.
        if (!m_text.starts_with('#')) {
            offer(who.name, who);
        }
    }

    [[nodiscard]] const std::vector<Who>& found() const { return m_found; }

private:
    std::string_view m_text;
    std::string m_lowerText;
    bool m_needsRest;
    std::size_t m_longest = 1;
    std::vector<Who> m_found;
};

}  // namespace

Result<Who> findWho(std::span<const ClientStatus> clients, const World& world, std::string_view arguments,
                    bool needsRest) {
    WhoSearch search(arguments, needsRest);
    for (const ClientStatus& client : clients) {
        const Who whole{client, 0, client.name};
        search.offer(fmt::format("#{}", client.id), whole);
        search.offer(std::to_string(client.id), whole);
        search.offerName(whole);
        for (int local = 0; local < std::ssize(client.seats); ++local) {
            if (const Player* player = findById(world.players, client.seats[local])) {
                search.offerName({client, local, player->name});
            }
        }
    }
    if (search.found().size() == 1) {
        return search.found().front();
    }
    if (search.found().empty()) {
        return Problem{fmt::format("Nobody here fits {}. `status` lists them.", inQuotes(arguments))};
    }
    std::vector<std::string> numbers;
    for (const Who& who : search.found()) {
        numbers.push_back(fmt::format("#{} ({})", who.client.id, who.name));
    }
    return Problem{fmt::format("That could be {}. Use the number, with its #.", listOfChoices(numbers))};
}

}  // namespace snakeway
