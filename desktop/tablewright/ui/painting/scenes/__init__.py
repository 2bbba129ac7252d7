"""A card's picture: a small lit scene with its emblem, made from its name and values."""

from tablewright.ui.painting.scenes.choosing import OUTDOORS, Scene, scene_of
from tablewright.ui.painting.scenes.painter import paint_backdrop, paint_emblem, paint_scene

__all__ = ["OUTDOORS", "Scene", "paint_backdrop", "paint_emblem", "paint_scene", "scene_of"]
