#include "server/shell/web/invitations.hpp"

#include <array>

#ifdef SNAKEWAY_QRENCODE
#include <qrencode.h>
#endif

#include "system/net/address.hpp"

namespace snakeway::web {
namespace {

QrCode qrCodeOf([[maybe_unused]] const std::string& text) {
    QrCode code;
#ifdef SNAKEWAY_QRENCODE
    const std::unique_ptr<QRcode, void (*)(QRcode*)> made(
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M), QRcode_free);
    code.size = made ? made->width : 0;
    for (int index = 0; index < code.size * code.size; ++index) {
        code.modules.push_back((made->data[index] & 1U) != 0);
    }
#endif
    return code;
}

/// Two modules to a character, and always black on white, which is all that some cameras read.
std::string drawn(const QrCode& code) {
    constexpr std::array<const char*, 4> kBlocks{" ", "\u2580", "\u2584", "\u2588"};
    std::string art;
    for (int y = -QrCode::kQuietZone; y < code.size + QrCode::kQuietZone; y += 2) {
        art += "\x1b[30;107m";
        for (int x = -QrCode::kQuietZone; x < code.size + QrCode::kQuietZone; ++x) {
            art += kBlocks.at((code.dark(x, y) ? 1 : 0) + (code.dark(x, y + 1) ? 2 : 0));
        }
        art += "\x1b[0m\n";
    }
    return art;
}

}  // namespace

Invitation invitationTo(const std::string& address) {
    const std::string url = "http://" + address;
    return {url, qrCodeOf(url)};
}

std::string terminalCodes(std::span<const std::string> addresses) {
    constexpr std::size_t kMostCodes = 3;
    std::string text;
    for (const std::string& address : addresses.first(std::min(kMostCodes, addresses.size()))) {
        const Invitation invitation = invitationTo(address);
        // IPv6 only where there is nothing else. The likeliest comes last, where it stays on the screen.
        if (invitation.code.size > 0 && (text.empty() || !address.starts_with('['))) {
            text.insert(0, "\n" + drawn(invitation.code) + invitation.url + "\n");
        }
    }
    return text;
}

std::shared_ptr<const Invitation> Invitations::forClient(Time now, const Endpoint& client) {
    constexpr std::chrono::seconds kRefreshInterval{5};
    if (!m_nextInterfaces.valid() && now >= m_askAt) {
        m_askAt = now + kRefreshInterval;
        m_nextInterfaces = std::async(std::launch::async, interfaceAddresses);
    } else if (m_nextInterfaces.valid() && m_nextInterfaces.wait_for(Time{}) == std::future_status::ready) {
        m_interfaces = m_nextInterfaces.get();
    }
    const Endpoint address = joinAddressFor(client, m_bound, m_interfaces);
    std::shared_ptr<const Invitation>& made = m_made[address.ip];
    if (!made) {
        made = std::make_shared<const Invitation>(invitationTo(formatEndpoint(address)));
    }
    return made;
}

}  // namespace snakeway::web
