# What every library needs under Emscripten. scripts/web gives it as CMAKE_PROJECT_INCLUDE.

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

# The host's range-v3 will do, but the other headers beside it must stay out.
find_path(TOBI_RANGE_HEADERS range/v3/algorithm.hpp PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
foreach(folder concepts meta range std)
  file(COPY ${TOBI_RANGE_HEADERS}/${folder} DESTINATION include)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
set(is_ours $<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,tobi_uchardet>>)
add_compile_options($<${is_ours}:-include${PROJECT_SOURCE_DIR}/engine/web/old_libcxx.h>)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
