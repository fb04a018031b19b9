#include "ui/layer.h"

namespace regalia::ui {

void Layer::show(Canvas& canvas, const TileView& view, std::int64_t version,
                 const std::function<void()>& paint) {
    SDL_Renderer* renderer = canvas.renderer();
    // The texture reaches to the window's corner, so that painting needs no change of origin.
    const SDL_Rect box = canvas.to_pixels(view.area);
    const int width = box.x + box.w;
    const int height = box.y + box.h;
    if (image_.width != width || image_.height != height) {
        SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                                 SDL_TEXTUREACCESS_TARGET, width, height);
        image_ = {Texture(or_fail(texture, "make a layer")), width, height};
        finished_ = false;
    }
    if (!finished_ || view != view_ || version != version_) {
        const int stand_ins = canvas.art().stand_ins();
        SDL_SetRenderTarget(renderer, image_.texture.get());
        paint();
        SDL_SetRenderTarget(renderer, nullptr);
        finished_ = canvas.art().stand_ins() == stand_ins;
        view_ = view;
        version_ = version;
    }
    SDL_RenderCopy(renderer, image_.texture.get(), &box, &box);
}

}  // namespace regalia::ui
