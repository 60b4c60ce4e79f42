#pragma once

#include <cstdint>
#include <string>

#include "client/ports/canvas.hpp"
#include "common/base/bytes.hpp"

// What the page does for the client. Each function is written in client/web/page, under the same name.
// Text is UTF-8 that ends in a zero. A function that returns a ReplySize has left that many bytes with the
// page, for `takeReply` to fetch.

namespace snakeway {

using ReplySize = int;

/// The first lasts between visits. The second is one tab's own, and outlives a reload.
enum class Storage : std::uint8_t { Local, Session };

extern "C" {

// memory.ts
void pageCopyReply(void* to);

// graphics.ts. Without `pixels`, a texture is clear and has no mipmaps.
TextureId pageCreateTexture(const std::uint8_t* pixels, int width, int height);
void pageUpdateTexture(TextureId texture, const std::uint8_t* pixels, int x, int y, int width, int height);
void pageClip(int x, int y, int width, int height);
void pageDraw(const Vertex* vertices, std::size_t count, Paint paint, TextureId texture);

// pictures.ts. The replies are RGBA, and `box` gets x, y, width and height.
ReplySize pageImage(const char* path, int* box);
float pageTextWidth(const char* text, int size, bool bold);
ReplySize pageTextImage(const char* text, int size, bool bold, float outline, int* box);

// sound.ts
void pagePlayEffect(const char* path, float volume, float pitch, float pan);
void pagePlayMusic(const char* path);
void pageSetMusicVolume(float volume);

// socket.ts. An empty reply means that nothing more has arrived.
void pageSend(const std::uint8_t* datagram, std::size_t size);
ReplySize pageReceive();
void pageHangUp();

// storage.ts. `pageIdentity` fills in the 32 bytes of `seed`, and returns this tab's number.
ReplySize pageLoad(Storage storage, const char* key);
void pageStore(Storage storage, const char* key, const char* value);
int pageIdentity(std::uint8_t* seed);

// text_box.ts
void pageShowTextBox(float x, float y, float width, float height, const char* text, const char* placeholder,
                     int maxCharacters, bool secret);
void pageHideTextBox();

// browser.ts
double pageMilliseconds();
double pageDate();
/// What to add to a date for the local time, in seconds.
int pageZoneOffset(double date);
void pageRandom(std::uint8_t* bytes, std::size_t size);
ReplySize pageHost();
bool pageVisible();
bool pageTouchScreen();
bool pageFullscreen();
void pageSetFullscreen(bool fullscreen);
void pageShowPointer(bool shown);
void pageDownload(const char* name, const std::uint8_t* bytes, std::size_t size);
void pageLog(const char* text);
void pageReload();

// unicode.ts. The category is a utf8proc_category_t.
int pageCategory(int codePoint);
bool pageIgnorable(int codePoint);
ReplySize pageCompose(const char* text);
}

template <typename Container = std::string>
[[nodiscard]] Container takeReply(ReplySize size) {
    Container reply(size, 0);
    pageCopyReply(reply.data());
    return reply;
}

}  // namespace snakeway
