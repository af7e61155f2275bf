id: cmake-4-policy
title: CMake 4 refuses an old project
reply: comment
tfidf: false
match:
  - message: 'Compatibility with CMake ?(<|&lt;)? ?3\.5 has been removed'
overrides: [extension-not-built, wheel-build-failed]
cause: >-
  CMake 4 dropped support for projects that declare a minimum version below 3.5, and one of the packages being built
  does.
fixes:
  - text: Set the environment variable `CMAKE_POLICY_VERSION_MINIMUM=3.5`, and repeat the command.
    tried: '(export|set) CMAKE_POLICY_VERSION_MINIMUM'
  - text: 'Use CMake 3: `pip install "cmake<4"`, then build with `--no-build-isolation`.'
    presumes: python
sources:
  - https://cmake.org/cmake/help/latest/envvar/CMAKE_POLICY_VERSION_MINIMUM.html
examples:
  match:
    - 'Compatibility with CMake < 3.5 has been removed from CMake.'
  no_match:
    - 'Compatibility with CMake < 3.5 will be removed from a future version of CMake.'
