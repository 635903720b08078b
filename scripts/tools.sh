# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. They go to a cache that every clone shares.

TOOLS=${ROOKERY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/rookery}
PATH=$TOOLS/bin:$PATH
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK=0.21.14
# Keep this equal to the version in Trunk.toml.
BINARYEN=121

say() { printf '\n==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

give_up() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# A download that cannot connect may hang rather than fail.
within_seconds() {
    if have timeout; then timeout "$@"; else "${@:2}"; fi
}

# conda_install FOLDER PACKAGE...
conda_install() {
    have micromamba || return 1
    say "Installing ${*:2} from conda-forge (under a minute)"
    micromamba create --yes --quiet --prefix "$TOOLS/$1" --override-channels --channel conda-forge "${@:2}"
}

# conda_program PACKAGE PROGRAM...: puts only those programs on the path.
conda_program() {
    local package=$1 program
    conda_install "${package%%=*}" "$package" || return 1
    mkdir -p "$TOOLS/bin"
    for program in "${@:2}"; do
        ln -sf "$TOOLS/${package%%=*}/bin/$program" "$TOOLS/bin/$program"
    done
    hash -r
}

apt_install() {
    have apt-get || return 1
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if [[ $EUID != 0 ]]; then
        have sudo || return 1
        as_root=(sudo "${as_root[@]}")
    fi
    say "Installing $* with apt-get (a minute or two)"
    "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq -y --no-install-recommends "$@"
}

has_wasm_target() {
    have rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM_TARGET ]]
}

need_rust() {
    has_wasm_target && return
    if [[ ! -d $TOOLS/rust/lib/rustlib/$WASM_TARGET ]]; then
        if have rustup; then
            say "Adding Rust's wasm target (under a minute)"
            within_seconds 180 rustup target add "$WASM_TARGET" && return
        fi
        conda_install rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
            give_up "install Rust from https://rustup.rs, then run: rustup target add $WASM_TARGET"
    fi
    PATH=$TOOLS/rust/bin:$PATH
    # Two compilers that share a folder keep rebuilding it.
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target/conda}
}

need_trunk() {
    have trunk && return
    conda_program "trunk=$TRUNK" trunk && return
    say "Compiling Trunk (five to ten minutes, once)"
    cargo install "trunk@$TRUNK" --locked --root "$TOOLS"
}

need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    have wasm-bindgen && [[ $(wasm-bindgen --version) == "wasm-bindgen $version"* ]] && return
    say "Compiling wasm-bindgen $version (about two minutes, once)"
    cargo install "wasm-bindgen-cli@$version" --locked --debug --force --bin wasm-bindgen --root "$TOOLS"
    hash -r
}

need_wasm_opt() {
    have wasm-opt && [[ $(wasm-opt --version) == *"version $BINARYEN"* ]] && return
    conda_program "binaryen=$BINARYEN" wasm-opt || say "Trunk will download wasm-opt if it has to"
}

need_site_tools() {
    need_rust
    need_trunk
    need_wasm_bindgen
    need_wasm_opt
}

need_npm_packages() {
    have npm || conda_program "nodejs=22" node npm npx || give_up "install Node.js 20.19 or later"
    [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
    say "Installing the npm test packages (under a minute)"
    npm ci --no-audit --no-fund
}

need_packing_tools() {
    need_npm_packages
    have xz || conda_program xz xz || apt_install xz-utils || give_up "install xz"
}

need_actionlint() {
    have actionlint || conda_program actionlint actionlint && return
    have go || give_up "install actionlint, or micromamba or Go to fetch it with"
    GOBIN=$TOOLS/bin go install github.com/rhysd/actionlint/cmd/actionlint@latest
}

need_lint_tools() {
    if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
        rustup component add rustfmt clippy || give_up "install rustfmt and clippy"
    fi
    have shellcheck || conda_program shellcheck shellcheck || apt_install shellcheck ||
        give_up "install shellcheck"
    need_actionlint
    need_npm_packages
    need_compilers
    if [[ ! -x $TOOLS/python/bin/mypy ]]; then
        say "Installing Ruff and mypy (under a minute)"
        python3 -m venv "$TOOLS/python" || { apt_install python3-venv && python3 -m venv "$TOOLS/python"; }
        "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
    fi
}

need_compilers() {
    have g++ || apt_install g++ || give_up "install g++, to test the C++ listings"
    have python3 || apt_install python3 || give_up "install python3, to test the Python listings"
}

need_fuzzer() {
    need_compilers
    have cargo-fuzz && return
    say "Compiling cargo-fuzz (a minute or two, once)"
    cargo install cargo-fuzz --locked --debug --root "$TOOLS"
}

# The benchmarks' peers, SageMath and FLINT. Nothing else needs them.
need_peers() {
    export PEERS=$TOOLS/peers
    "$PEERS/bin/python" -c 'import sage.all__sagemath_graphs' 2>/dev/null && return
    conda_install peers libflint=3.5 python=3.12 pip ||
        give_up "the benchmarks' peers are installed with micromamba; install that first"
    say "Installing SageMath's matrix modules (a few minutes, once)"
    "$PEERS/bin/python" -m pip install --quiet passagemath-{modules,flint,graphs}==10.8.13
}

need_firefox() {
    have firefox-esr || have firefox || apt_install firefox-esr || give_up "install Firefox"
    FIREFOX=$(command -v firefox-esr || command -v firefox)
    export FIREFOX
}

find_chromium() {
    local own candidate
    own=$(node -p 'require("@playwright/test").chromium.executablePath()')
    for candidate in chromium chromium-browser google-chrome google-chrome-stable "$own"; do
        CHROMIUM=$(command -v "$candidate") && return
    done
    return 1
}

# Without one, the layout tests would measure boxes that are narrower than Chinese characters.
need_chinese_font() {
    # macOS has no fontconfig, and always has such a font.
    [[ $OSTYPE != darwin* && -z $(fc-list :lang=zh-cn 2>/dev/null) ]] || return 0
    apt_install fontconfig fonts-wqy-microhei || give_up "install a Simplified Chinese font"
}

need_browser() {
    need_npm_packages
    need_chinese_font
    if [[ -z ${CHROMIUM:-} ]] && ! find_chromium; then
        # Ubuntu's package of that name is a snap, which Playwright cannot drive.
        if ! grep -qs '^ID=debian' /etc/os-release || ! apt_install chromium fonts-liberation; then
            say "Downloading Chromium (a minute or two)"
            within_seconds 600 npx playwright install chromium || true
        fi
        find_chromium || give_up "install Chromium, or set CHROMIUM to the path of a Chrome program"
    fi
    export CHROMIUM
}
