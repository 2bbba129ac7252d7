"""How large a file may be. Each limit is far above real use; the docs list them."""

MEGABYTE = 1_000_000

PACK_BYTES = 4 * MEGABYTE
PACK_FILES = 500
# Keys count too, and an alias counts as all that it stands for.
PACK_VALUES = 150_000
PACK_NESTING = 40
# The components of one game with all its packs, copies included.
PIECES = 10_000
NAME_LENGTH = 80
FAULTS_SHOWN = 200
IMAGE_BYTES = 20 * MEGABYTE
IMAGE_PIXELS = 40_000_000

SAVE_BYTES = 32 * MEGABYTE
