id: git-submodule-missing
title: A folder that the build needs is missing or empty
reply: comment
tfidf: false
match:
  - message: '(glm/glm\.hpp|cutlass/\w+\.h)\W{0,2}(: No such file| file not found)'
  - message: '(submodules?|third.?party|external|extern|vendor|3rdparty)[/\\]\S*( is not installable| does not appear to be a Python project| does not contain a CMakeLists\.txt)'
  - message: 'Did you run \W?git submodule update'
overrides: [extension-not-built, wheel-build-failed]
cause: It is most likely a Git submodule. A plain `git clone` leaves those empty, and so does GitHub's ZIP download.
fixes:
  - text: >-
      In the checkout, run `git submodule update --init --recursive`, and build again. If you have the ZIP, get the
      project with `git clone --recursive` instead.
    presumes: shell
    tried: '--recurs|submodule update'
sources:
  - https://github.com/SaschaWillems/Vulkan/issues/396
  - https://github.com/city-super/Octree-AnyGS/issues/34
examples:
  match:
    - 'rasterizer.cu:23:10: fatal error: glm/glm.hpp: No such file or directory'
    - "ERROR: Directory 'submodules/simple-knn' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."
  no_match:
    - "ERROR: Directory '.' is not installable. Neither 'setup.py' nor 'pyproject.toml' found."
