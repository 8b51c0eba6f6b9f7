set(TOBI_WEIGHTS ${CMAKE_CURRENT_SOURCE_DIR}/strong.bin CACHE FILEPATH "The strong network")
set(TOBI_HUMAN_WEIGHTS ${CMAKE_CURRENT_SOURCE_DIR}/human.bin CACHE FILEPATH "The ranks' network")
set(TOBI_FIGHT_WEIGHTS ${CMAKE_CURRENT_SOURCE_DIR}/fight.bin CACHE FILEPATH "The solver's network")

# tobi_fit_channels(VARIABLE OFFSET) sets the largest count of channels that the files have at this
# offset, rounded up to whole vectors.
function(tobi_fit_channels variable offset)
  set(largest 48)
  foreach(file ${TOBI_WEIGHTS} ${TOBI_HUMAN_WEIGHTS} ${TOBI_FIGHT_WEIGHTS})
    file(READ ${file} bytes OFFSET ${offset} LIMIT 2 HEX)
    string(REGEX REPLACE "(..)(..)" "0x\\2\\1" count "${bytes}")
    math(EXPR count "(${count} + 15) / 16 * 16")
    if(count GREATER largest)
      set(largest ${count})
    endif()
  endforeach()
  set(${variable} ${largest} PARENT_SCOPE)
endfunction()

tobi_fit_channels(trunk_channels 8)
tobi_fit_channels(inner_channels 12)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/ai/network/shape.h CONTENT [[
#pragma once

namespace tobi {
inline constexpr int kTrunkChannels = @trunk_channels@;
inline constexpr int kInnerChannels = @inner_channels@;
}  // namespace tobi
]])

tobi_embed(fight ${TOBI_FIGHT_WEIGHTS})
tobi_embed(strong ${TOBI_WEIGHTS})
tobi_embed(human ${TOBI_HUMAN_WEIGHTS})
set_source_files_properties(built_in.cpp TARGET_DIRECTORY tobi_ai PROPERTIES
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR} COMPILE_OPTIONS -Wno-overlength-strings)

# tobi_add_kernel(NAME FLAG...) compiles the kernel for one VectorPath.
function(tobi_add_kernel name)
  add_library(tobi_${name}_kernel OBJECT kernel/kernel.cpp)
  target_sources(tobi_ai PRIVATE $<TARGET_OBJECTS:tobi_${name}_kernel>)
  set_property(TARGET tobi_ai APPEND PROPERTY TOBI_KERNELS tobi_${name}_kernel)
  target_compile_definitions(tobi_${name}_kernel
    PRIVATE TOBI_KERNEL=${name}_kernel TOBI_PEAK=${name}_peak)
  # Always optimised, so that no library function is left out of line with instructions that other
  # CPUs lack. GCC's reordering of sums would spill them from the registers.
  target_compile_options(tobi_${name}_kernel PRIVATE -O3 ${ARGN}
    "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-reassoc;-fno-tree-ter>")
  # A sanitizer makes a kernel some ten times slower. So the searches of the tests run on one that
  # is not checked, and the tests of the network run the plain one too, from the same source.
  if(TOBI_SANITIZED AND NOT TOBI_FUZZERS AND NOT name STREQUAL "plain")
    target_compile_options(tobi_${name}_kernel PRIVATE -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)
  endif()
endfunction()

tobi_add_kernel(plain)
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ "" TOBI_IS_X86_64)
check_cxx_symbol_exists(__aarch64__ "" TOBI_IS_ARM64)
if(EMSCRIPTEN)
  tobi_add_kernel(wasm -DTOBI_WASM)
elseif(TOBI_IS_ARM64)
  tobi_add_kernel(neon -DTOBI_NEON)
  tobi_add_kernel(neon_dot -DTOBI_NEON -march=armv8.2-a+dotprod)
elseif(TOBI_IS_X86_64)
  tobi_add_kernel(avx2 -mavx2)
  tobi_add_kernel(avx512 -mavx512bw -mavx512vl)
  tobi_add_kernel(avx_vnni -mavx2 -mavxvnni)
  tobi_add_kernel(avx512_vnni -mavx512bw -mavx512vl -mavx512vnni)
endif()
