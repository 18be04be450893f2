"""The inner loops that the case study shows. ./ember loops compiles them and saves them again."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from pydantic import BaseModel

from .repository import PUBLISHED_LOOPS, ROOT, digest_of

LADDER = ROOT / "bench/ladder"
RUNGS_BY_ISA = {"scalar": (2, 3), "avx512": (4, 5, 6), "avx2": (4, 5, 6), "neon": (6,)}
FLAGS_BY_ISA = {
    "scalar": "-masm=intel",
    "avx512": "-masm=intel -DEMBER_ARCH=avx512bw -mavx512f -mavx512cd -mavx512dq -mavx512bw",
    "avx2": "-masm=intel -DEMBER_ARCH=avx2 -mavx2",
    "neon": "-Wno-psabi -DEMBER_ARCH=neon64",
}
STORED_BYTES = {r"\S+ ZMMWORD": 64, r"\S+ YMMWORD": 32, r"str q": 16, r"mov BYTE": 1}

GENERATOR, DIGITS, RULE, MEMORY, OTHER = "generator", "digits", "rule", "memory", "other"

# What each instruction does in rungs 5 and 6. The first pattern that matches applies.
MEANINGS = (
    (r"vmov\S+ \wMMWORD|str ", MEMORY, "store the new cells"),
    (r"vmov.*PTR", MEMORY, "load the left neighbours"),
    (r"ldr ", MEMORY, "load cells from below"),
    (r"v?mov", OTHER, ""),
    (r"vpaddq|add v\S+2d", GENERATOR, "the generator's output"),
    (r"vps[lr]lq|shl|ushr", GENERATOR, "xorshift: shift"),
    (r"vpternlog", GENERATOR, "xorshift: XOR of three"),
    (r"vpxor|eor", GENERATOR, "xorshift: XOR"),
    (r"vpmulhuw", DIGITS, "a digit: the upper half of fraction * 9"),
    (r"umull", DIGITS, "fraction * 9, in 32 bits"),
    (r"uzp2", DIGITS, "a digit: the upper halves"),
    (r"vpmullw|mul ", DIGITS, "what is left of the fraction"),
    (r"vpackuswb|uzp1", DIGITS, "two vectors of digits into one of draws"),
    (r"vpcmp|cmgt", RULE, "is the draw over 2, or over 5?"),
    (r"vpaddb \S+\{k", RULE, "where it is, take centre + 3, or right + 6"),
    (r"vpaddb|add v", RULE, "centre + 3, or right + 6"),
    (r"vpblendvb|bsl|bi[ft]", RULE, "choose the neighbour"),
    (r"vpsubusb|uqsub", RULE, "subtract the draw, and stop at 0"),
    (r"", OTHER, ""),
)


def meaning_of(line: str) -> tuple[str, str]:
    return next((role, note) for pattern, role, note in MEANINGS if re.match(pattern, line))


class Loop(BaseModel):
    compiler: str
    lines: list[str]

    @property
    def cells(self) -> int:
        """How many an iteration stores."""
        sizes = STORED_BYTES.items()
        return sum(size for line in self.lines for store, size in sizes if re.match(store, line))

    @property
    def vector_operations(self) -> int:
        """Copies, loads and stores are left out: they do not use the vector unit's pipes."""
        return sum(bool(re.match(r"v(?!mov)|(?!mov)\w+ v\d", line)) for line in self.lines)

    def count(self, role: str) -> int:
        return sum(meaning_of(line)[0] == role for line in self.lines)

    def annotated(self) -> str:
        lines = [(re.sub(r"\w+ PTR ", "", line), meaning_of(line)[1]) for line in self.lines]
        width = max(len(line) for line, _ in lines)
        return "\n".join(f"{line:{width}}  ; {note}" if note else line for line, note in lines)


class Loops(BaseModel):
    sources_digest: str
    # By rung and instruction set, as in "6/avx2".
    loops: dict[str, Loop]


def source_of(rung: int) -> Path:
    return next(LADDER.glob(f"{rung:02}_*.cpp"))


def sources_digest() -> str:
    rungs = sorted({rung for rungs in RUNGS_BY_ISA.values() for rung in rungs})
    headers = [LADDER / f"{name}.hpp" for name in ("row_functions", "vector_parts", "xorshift32")]
    headers += [
        ROOT / f"kernels/src/simd/{name}.hpp"
        for name in ("generator", "missing_operations", "rise")
    ]
    headers.append(ROOT / "kernels/include/ember/kernels/xorshift.hpp")
    return digest_of([*map(source_of, rungs), *headers])


def longest_straight_loop(assembly: str) -> list[str]:
    """The instructions from a label to a jump back to it, with no other jump between."""
    longest: list[str] = []
    open_loops: dict[str, list[str]] = {}
    for line in (" ".join(raw.split()) for raw in assembly.splitlines()):
        if line.endswith(":"):
            open_loops[line[:-1]] = []
        elif line and not line.startswith((".", "#", "//")):
            for body in open_loops.values():
                body.append(line)
            if jump := re.fullmatch(r"\S+ (\.L\d+)", line):
                longest = max(longest, open_loops.get(jump[1], []), key=len)
                open_loops.clear()
    return longest


def compile_loop(rung: int, isa: str, xsimd_folder: str) -> Loop:
    compiler = "aarch64-linux-gnu-g++" if isa == "neon" else os.environ.get("CXX", "g++")
    folders = [ROOT / "core/include", ROOT / "kernels/include", ROOT / "kernels/src", xsimd_folder]
    flags = ["-std=c++20", "-O3", "-DNDEBUG", *FLAGS_BY_ISA[isa].split()]
    flags += [f"-I{folder}" for folder in folders]

    def output_of(*arguments: str) -> str:
        return subprocess.check_output([compiler, *arguments], text=True)

    assembly = output_of(*flags, "-S", "-o", "-", str(source_of(rung)))
    version = output_of("-dumpfullversion").strip()
    return Loop(compiler=f"GCC {version}", lines=longest_straight_loop(assembly))


def load() -> Loops:
    return Loops.model_validate_json(PUBLISHED_LOOPS.read_bytes())


def main() -> None:
    # The cross compiler may see xsimd, but not the other headers that lie beside it.
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "xsimd").symlink_to(ROOT / "build/env/include/xsimd")
        loops = {
            f"{rung}/{isa}": compile_loop(rung, isa, folder)
            for isa, rungs in RUNGS_BY_ISA.items()
            for rung in rungs
        }
    saved = Loops(sources_digest=sources_digest(), loops=loops)
    PUBLISHED_LOOPS.write_text(saved.model_dump_json(indent=1) + "\n")


if __name__ == "__main__":
    main()
