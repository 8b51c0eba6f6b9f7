foreach(fuzzer gtp_fuzzer query_fuzzer sgf_fuzzer stored_fuzzer)
  add_executable(${fuzzer} ${fuzzer}.cpp)
  target_link_libraries(${fuzzer} PRIVATE tobi_engine)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()

# The fuzzers steer by the readers' branches. Those of the search would only slow them down.
foreach(search tobi_ai tobi_inner_loops)
  target_compile_options(${search} PRIVATE -fno-sanitize=fuzzer-no-link)
endforeach()
