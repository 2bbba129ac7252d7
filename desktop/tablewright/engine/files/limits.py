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
IMAGE_BYTES = 40 * MEGABYTE
# At four bytes each, this is within what Qt will decode.
IMAGE_PIXELS = 65_000_000
# The empty cells between those of a spreadsheet that hold something count too.
SHEET_CELLS = 2_000_000
ARCHIVE_BYTES = 500 * MEGABYTE
ARCHIVE_FILES = 3_000
ARCHIVE_NESTING = 10

SAVE_BYTES = 32 * MEGABYTE
