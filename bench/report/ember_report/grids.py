"""The sizes in bench/plan.cpp that the report singles out."""

from .results import Grid

STANDARD = Grid(3840, 2160)
SCREEN = Grid(16384, 9216)
HUGE = Grid(16384, 16384)
GIGABYTE = Grid(32768, 32768)

FRIENDLY_SHAPE_FOR = {
    Grid(1000, 1000): Grid(1024, 977),
    Grid(4097, 4099): Grid(4096, 4100),
    Grid(1048576, 64): Grid(8192, 8192),
    Grid(200, 500000): Grid(10240, 9766),
}
