# shellcheck shell=bash
# Sourced by ./run and ./test: the Debian or Ubuntu packages that they need, and how to get the missing ones.

# To build, with sound, pads and Opus, and to open a window or draw a picture on a machine with or without a GPU.
RUN_PACKAGES=(build-essential cmake pkg-config libasound2-dev libudev-dev
  libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers)
# The tests drive a real window, compare pictures with Tiled's, play what sox encodes, and read PDFs.
# shellcheck disable=SC2034 # ./test reads it.
TEST_PACKAGES=("${RUN_PACKAGES[@]}" git git-lfs subversion xvfb xauth xdotool tiled sox libsox-fmt-mp3 poppler-utils)

install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. The system needs its own: $*" >&2
    return
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing missing system packages: ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}
