cmake_minimum_required(VERSION 3.20)
project(twoeyes CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wno-sign-compare)

if(EMSCRIPTEN)
  add_compile_options(-O3 -flto -msimd128 -fno-exceptions -DNDEBUG -Wno-version-check)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -g1 ${sanitizers})
  add_link_options(${sanitizers})
endif()

file(GLOB engine_sources CONFIGURE_DEPENDS wasm/board/*.cpp wasm/analysis/*.cpp wasm/search/*.cpp)
add_library(engine OBJECT ${engine_sources})
target_include_directories(engine PUBLIC wasm)

if(EMSCRIPTEN)
  file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  add_executable(twoeyes ${binding_sources})
  # The solver's code that runs once a question, and not once a node, is built for size.
  foreach(name bindings/search search/frame search/inquiry search/line search/reader search/scene search/stage)
    set_source_files_properties(wasm/${name}.cpp PROPERTIES COMPILE_OPTIONS -Oz)
  endforeach()
  foreach(name features fight intuition prover settled table zone)
    set_source_files_properties(wasm/search/${name}.cpp PROPERTIES COMPILE_OPTIONS -Os)
  endforeach()
  target_link_libraries(twoeyes PRIVATE engine embind)
  set_target_properties(twoeyes PROPERTIES SUFFIX ".mjs")
  # The minimal runtime is handed its compiled module, so one compilation serves the page and the worker,
  # and the glue holds no URL or `node:` import for a bundler to trip on.
  target_link_options(twoeyes PRIVATE
    -O3 -flto -msimd128 -fno-exceptions -Wno-version-check --no-entry --emit-tsd=twoeyes.d.mts
    -sMINIMAL_RUNTIME -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
else()
  find_package(GTest REQUIRED)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/engine/*.cpp)
  add_executable(engine_tests ${test_sources})
  target_link_libraries(engine_tests PRIVATE engine GTest::gtest_main)
endif()
