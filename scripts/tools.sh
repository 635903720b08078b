# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. What it fetches itself goes to a cache that every
# clone shares. `need`, at the end, is the way in. It has to run in macOS's Bash 3.2.

TOOLS=${ROOKERY_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/rookery}
PATH=$TOOLS/bin:$PATH
WASM_TARGET=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
OLDEST_NODE=20.19
CONDA_RUST=1.96.0
TRUNK=0.21.14
WASM_BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
BINARYEN=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
# The last mypy that runs on macOS's Python 3.9.
MYPY=1.19.1
RUFF=0.17.8
CHECK_JSONSCHEMA=0.33.3

say() { printf '\n==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
works() { "$@" >/dev/null 2>&1; }

# at_least OLDEST VERSION
at_least() {
    printf '%s\n' "$1" "$2" | sort -c -t . -k 1,1n -k 2,2n 2>/dev/null
}

# A download that cannot connect may hang rather than fail.
within_seconds() {
    if have timeout; then timeout "$@"; else "${@:2}"; fi
}

# ---- Package managers. Each fails quietly on a machine that does not have it. ----

# conda_install FOLDER PACKAGE...
conda_install() {
    local conda
    conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    say "Installing ${*:2} from conda-forge"
    "$conda" create --yes --quiet --prefix "$TOOLS/$1" --override-channels --channel conda-forge "${@:2}"
}

# conda_program PACKAGE PROGRAM...: puts only those programs on the path.
conda_program() {
    local folder=${1%%=*} program
    conda_install "$folder" "$1" || return 1
    for program in "${@:2}"; do
        ln -sf "$TOOLS/$folder/bin/$program" "$TOOLS/bin/$program"
    done
}

brew_install() {
    have brew || return 1
    say "Installing $* with Homebrew"
    brew install "$@"
}

apt_get() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@")
    if [[ $EUID == 0 ]]; then "${apt[@]}"; else sudo "${apt[@]}"; fi
}

apt_is_ready() {
    have apt-get || return 1
    [[ $EUID == 0 ]] || have sudo || return 1
    if [[ -z ${apt_is_updated:-} ]]; then
        apt_is_updated=yes
        # One source that is out of reach does not spoil the others.
        apt_get update || true
    fi
}

# apt_version PACKAGE: the version that apt would install, if it has one.
apt_version() {
    LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'
}

apt_install() {
    apt_is_ready || return 1
    [[ -n $(apt_version "$1") ]] || return 1
    say "Installing $* with apt-get"
    apt_get install -y --no-install-recommends "$@" >/dev/null
}

playwright_install() {
    is_present npm-packages || return 1
    say "Downloading Playwright's $1"
    if apt_is_ready; then npx playwright install-deps "$1" >/dev/null || return 1; fi
    within_seconds 600 npx playwright install "$1"
}

# ---- Is a tool there? ----

rust_is_usable() {
    works rustc --version || return 1
    at_least "$OLDEST_RUST" "$(rustc --version | cut -d ' ' -f 2)" || return 1
    [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM_TARGET ]]
}

# Turns to the toolchain from conda-forge, if there is one and the machine's own will not do.
find_rust() {
    rust_is_usable && return
    [[ -d $TOOLS/rust/lib/rustlib/$WASM_TARGET ]] || return 1
    PATH=$TOOLS/rust/bin:$PATH
    # Two compilers that share a folder keep rebuilding it.
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target/conda}
}

# find_program VARIABLE CANDIDATE...: exports the path of the first candidate that exists.
find_program() {
    local candidate path
    for candidate in "${@:2}"; do
        if path=$(command -v "$candidate"); then
            export "$1=$path"
            return
        fi
    done
    return 1
}

# Where Playwright keeps its own build of a browser.
playwright_path() {
    node -p "require('@playwright/test').$1.executablePath()" 2>/dev/null
}

is_present() {
    hash -r
    case $1 in
        rust) find_rust ;;
        rust-linters) works cargo fmt --version && works cargo clippy --version ;;
        # On macOS these exist before they are installed, as stubs that fail.
        cc | g++ | git | python3) works "$1" --version ;;
        java) works javac -version && works java -version ;;
        wasm-bindgen) [[ $(wasm-bindgen --version 2>&1) == "wasm-bindgen $WASM_BINDGEN"* ]] ;;
        wasm-opt) [[ $(wasm-opt --version 2>&1) == *"version $BINARYEN"* ]] ;;
        node) have npm && have node && at_least "$OLDEST_NODE" "$(node -p process.versions.node)" ;;
        npm-packages) [[ node_modules/.package-lock.json -nt package-lock.json ]] ;;
        python-linters) [[ -x $TOOLS/python/bin/check-jsonschema ]] && works "$TOOLS/python/bin/mypy" --version ;;
        # Without one, the layout tests would measure boxes narrower than Chinese characters.
        chinese-font) [[ $OSTYPE == darwin* || -n $(fc-list :lang=zh-cn 2>/dev/null) ]] ;;
        chromium)
            find_program CHROMIUM "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable \
                "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" "$(playwright_path chromium)"
            ;;
        firefox)
            find_program FIREFOX "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox
            ;;
        webkit)
            if have xvfb-run && have xauth && find_program WEBKIT_DRIVER WebKitWebDriver; then return; fi
            [[ -x $(playwright_path webkit) ]]
            ;;
        peers) works "$TOOLS/peers/bin/python" -c 'import sage.all__sagemath_graphs' ;;
        solvers) works "$TOOLS/solvers/bin/python" -c 'import ortools, pysat' ;;
        *) have "$1" ;;
    esac
}

# ---- How a tool is fetched, ready-made. ----

install_rust() {
    if have rustup; then
        say "Adding Rust's wasm target"
        within_seconds 180 rustup target add "$WASM_TARGET"
        rust_is_usable && return
    fi
    conda_install rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"
}

install_node() {
    conda_program nodejs=22 node npm npx && return
    brew_install node && return
    have node || apt_install nodejs || return 1
    have npm || apt_install npm || return 1
    is_present node && return
    # Debian 12 and Ubuntu 24.04 have Node.js 18, which is enough to fetch a later one.
    say "Installing Node.js 22 from npm"
    npm install --global --prefix "$TOOLS" --no-audit --no-fund node@22
}

# The version matters, and only conda-forge and npm offer a choice.
install_wasm_opt() {
    conda_program "binaryen=$BINARYEN" wasm-opt && return
    is_present node || return 1
    say "Installing wasm-opt from npm"
    npm install --global --prefix "$TOOLS" --no-audit --no-fund "binaryen@$BINARYEN.0.0"
}

# pip_install FOLDER PACKAGE...
pip_install() {
    is_present python3 || return 1
    works python3 -c 'import ensurepip' || apt_install python3-venv
    say "Installing ${*:2} with pip"
    python3 -m venv --clear "$TOOLS/$1" || return 1
    "$TOOLS/$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

install_chromium() {
    # Ubuntu's package of that name is a snap, which Playwright cannot drive.
    if grep -qs '^ID=debian' /etc/os-release; then
        # The shell opens a page several times faster than the whole browser does.
        apt_install chromium-headless-shell fonts-liberation && return
        apt_install chromium fonts-liberation && return
    fi
    playwright_install chromium
}

install_webkit() {
    # The package has another name in later distributions.
    apt_install webkit2gtk-driver xvfb xauth && return
    apt_install webkitgtk-webdriver xvfb xauth && return
    playwright_install webkit
}

install_peers() {
    conda_install peers libflint=3.5 python=3.12 pip || return 1
    say "Installing SageMath's matrix modules (a few minutes, once)"
    "$TOOLS/peers/bin/python" -m pip install --quiet passagemath-{modules,flint,graphs}==10.8.13
}

install_ready_made() {
    case $1 in
        rust) install_rust ;;
        rust-linters) have rustup && within_seconds 180 rustup component add rustfmt clippy ;;
        cc) apt_install gcc libc6-dev ;;
        g++) apt_install g++ ;;
        java) apt_install default-jdk-headless || conda_program openjdk java javac || brew_install --cask temurin ;;
        git | python3) brew_install "$1" || apt_install "$1" ;;
        trunk) conda_program "trunk=$TRUNK" trunk || brew_install trunk ;;
        wasm-opt) install_wasm_opt ;;
        node) install_node ;;
        npm-packages) is_present node && npm ci --no-audit --no-fund --loglevel error ;;
        shellcheck) conda_program shellcheck shellcheck || brew_install shellcheck || apt_install shellcheck ;;
        python-linters) pip_install python "ruff==$RUFF" "mypy==$MYPY" "check-jsonschema==$CHECK_JSONSCHEMA" ;;
        chinese-font) apt_install fonts-wqy-microhei fontconfig ;;
        chromium) install_chromium ;;
        firefox) apt_install firefox-esr || brew_install --cask firefox ;;
        webkit) install_webkit ;;
        peers) install_peers ;;
        solvers) pip_install solvers python-sat ortools ;;
    esac
}

# ---- What is left. ----

# What to tell someone who has to install the tool by hand.
advice() {
    case $1 in
        rust) echo "Rust $OLDEST_RUST or later from https://rustup.rs, then: rustup target add $WASM_TARGET" ;;
        rust-linters) echo "rustfmt and clippy: rustup component add rustfmt clippy" ;;
        cc) echo "A C compiler, which Rust links with. On macOS: xcode-select --install" ;;
        g++) echo "g++, to test the C++ listings. On macOS: xcode-select --install" ;;
        java) echo "A Java development kit, to test rookery check with" ;;
        git) echo "Git" ;;
        python3) echo "Python 3.9 or later" ;;
        node) echo "Node.js $OLDEST_NODE or later, with npm: https://nodejs.org" ;;
        npm-packages) echo "The npm packages: npm ci" ;;
        shellcheck) echo "ShellCheck: https://www.shellcheck.net" ;;
        python-linters) echo "Ruff, mypy and check-jsonschema, which ./dev installs once Python's venv and pip work" ;;
        chinese-font) echo "fontconfig and a Simplified Chinese font" ;;
        chromium) echo "Chromium or Chrome. Set CHROMIUM to its path if it has an unusual one" ;;
        firefox) echo "Firefox. Set FIREFOX to its path if it has an unusual one" ;;
        webkit) echo "WebKitWebDriver with xvfb-run and xauth, or: npx playwright install webkit" ;;
        solvers) echo "PySAT and OR-Tools, which ./dev installs once Python's venv and pip work" ;;
        peers) echo "micromamba, mamba or conda, to fetch SageMath and FLINT with" ;;
    esac
}

# compile CRATE ARG...: unoptimised, since that saves minutes and these tools have little to do.
compile() {
    say "Compiling $1 (a few minutes, once)"
    cargo install --locked --debug --force --root "$TOOLS" "$@"
}

# need TOOL...: installs those that are missing, in the order given. Whatever cannot be installed
# is named in one message, before anything is compiled.
need() {
    local tool missing="" to_compile="" by_hand=""
    for tool in "$@"; do
        is_present "$tool" || missing+=" $tool"
    done
    [[ -n $missing ]] || return 0
    say "Missing:$missing"
    mkdir -p "$TOOLS/bin"

    for tool in $missing; do
        is_present "$tool" || install_ready_made "$tool" || true
        is_present "$tool" && continue
        case $tool in
            trunk | wasm-bindgen | cargo-fuzz) to_compile+=" $tool" ;;
            wasm-opt) say "Trunk will download wasm-opt" ;;
            *) by_hand+="  - $(advice "$tool")"$'\n' ;;
        esac
    done
    if [[ -n $by_hand ]]; then
        printf '\nerror: ./dev could not install these. Install them, then run it again:\n%s' "$by_hand" >&2
        exit 1
    fi

    for tool in $to_compile; do
        case $tool in
            trunk) compile "trunk@$TRUNK" ;;
            wasm-bindgen) compile "wasm-bindgen-cli@$WASM_BINDGEN" --bin wasm-bindgen ;;
            cargo-fuzz) compile cargo-fuzz ;;
        esac
    done
}
