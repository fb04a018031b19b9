#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace regalia::ui {

template <auto Destroy>
struct Destroyer {
    void operator()(auto* handle) const { Destroy(handle); }
};

template <class T, auto Destroy>
using Handle = std::unique_ptr<T, Destroyer<Destroy>>;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

/// For failures that the player can do nothing about from inside the game.
[[noreturn]] inline void fail_in_sdl(std::string_view doing) {
    throw std::runtime_error("cannot " + std::string(doing) + ": " + SDL_GetError());
}

template <class T>
T* or_fail(T* handle, std::string_view doing) {
    if (handle == nullptr) fail_in_sdl(doing);
    return handle;
}

/// A texture and its size in pixels.
struct Image {
    Texture texture;
    int width = 0;
    int height = 0;

    static Image from(SDL_Renderer* renderer, const Surface& surface) {
        SDL_Texture* texture = SDL_CreateTextureFromSurface(renderer, surface.get());
        return {Texture(or_fail(texture, "make a texture")), surface->w, surface->h};
    }
};

}  // namespace regalia::ui
