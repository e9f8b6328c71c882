# Short names for tools/setup, CMake and CTest. `make help` lists them.

GAME ?= tine
GAMES ?= games
export PREFIX ?= /usr/local
# The Python that sees Debian's numpy and scipy. Blender finds its own through PATH.
ART_PATH ?= /usr/bin

API_REFERENCE = python3 tools/reference/api.py include/tine

.PHONY: all fuzz hashes bench-games reference test-xr run install package web test test-install test-web test-physics-web lint format bench bench-web soak sweep trailer art clean help
.NOTPARALLEL:

all: ## set up, and build the programs into build/bin/
	@tools/setup build
	@test -f build/build.ninja || cmake --preset release >/dev/null
	@cmake --build build --target programs

run: all ## open the launcher, or one game with GAME=towers
	@test -x "build/bin/$(GAME)" || { echo "There is no game '$(GAME)'. The programs are:" $$(ls build/bin) >&2; exit 2; }
	@"build/bin/$(GAME)" --shots build/screenshots

install: ## install the engine, the tool and the games; PREFIX=DIR says where
	@tools/setup build
	@test -f build/build.ninja || cmake --preset release >/dev/null
	@cmake --build build --target installed
	@cmake --install build --prefix "$$PREFIX" >/dev/null
	@echo "Tine is installed in $$DESTDIR$$PREFIX" >&2

package: all ## write archives of the engine and of each game into build/package/
	@cmake --build build --target archives

web: ## build the games for the browser, and a site around them, into build/web/; GAMES="towers bunker" for only those
	@tools/setup web
	@test -f build/build.ninja || cmake --preset release >/dev/null
	@cmake --build build --target $(GAMES)
	@test -f build/wasm/build.ninja || cmake --preset web >/dev/null
	@cmake --build build/wasm --target $(GAMES)
	@tools/site/build.py build

test: ## run the tests; CORPUS=DIR adds those on a folder of other people's models and sounds
	@tools/setup test
	@corpus="$(CORPUS)"; test -z "$$corpus" || corpus=$$(cd "$$corpus" && pwd) && \
		cmake --preset release -DTINE_CORPUS="$$corpus" >/dev/null
	@cmake --build build
	@ctest --test-dir build --parallel "$$(nproc)" --output-on-failure --no-tests=error

test-web: web ## play the games in Chromium; SHORT=1 leaves out the long checks, and GAMES is as for web
	@tools/setup browser
	@cmake --build build --target heist-probe
	@GAMES="$(filter-out games,$(GAMES))" SHORT="$(SHORT)" node --test --test-reporter=spec tests/web/*.test.js

test-physics-web: ## run the physics tests natively and as WebAssembly, and compare their hashes
	@tools/setup test web
	@cmake --preset release >/dev/null && cmake --preset web >/dev/null
	@cmake --build build --target test-physics-bodies test-physics-fork test-physics-queries test-play-mover
	@cmake --build build/wasm --target physics-tests
	@tests/physics/parity.sh build build/wasm

test-install: package ## build and ship games away from the checkout: from the archive, a git URL, each template and the tutorial
	@tools/setup test browser art
	@tests/install/run build
	@tests/install/templates build
	@bash tests/docs/tutorial_test.sh "$$PWD" "$$PWD/build" whole

test-xr: all ## play Heist against Monado's simulated headset; needs root, and 1 GB for a chroot
	@tools/setup xr
	@cmake --build build --target heist-client example-bubbles
	@tests/xr/run build

lint: ## check the C, JavaScript, Python and shell files
	@tools/setup lint
	@cmake --preset release >/dev/null
	@cmake --build build
	@cmake --preset web >/dev/null
	@tools/lint
	@build/tools/data-reference | cmp - docs/reference/data.md && $(API_REFERENCE) | cmp - docs/reference/api.md || \
		{ echo "lint: docs/reference/ is out of date; run 'make reference'" >&2; exit 1; }

reference: all ## write docs/reference/ from the public headers and the field tables
	@cmake --preset release >/dev/null
	@cmake --build build --target data-reference
	@build/tools/data-reference >docs/reference/data.md
	@$(API_REFERENCE) >docs/reference/api.md

format: ## reformat the C files
	@tools/setup lint
	@tools/lint --format

bench: all ## time Tine beside Godot and DetourCrowd; needs root, and a chroot that it makes once
	@tools/setup peers
	@bench/peers/setup-godot
	@bench/compare

bench-games: all ## time the games' ticks, forks, saves and scrubs
	@bench/games

bench-web: web ## time each game's tick in Chromium and natively, and the frames while the director works
	@tools/setup browser
	@GAMES="$(filter-out games,$(GAMES))" node bench/web.js

fuzz: ## fuzz each reader of files for ten minutes of CPU time; FUZZ="60 save pack" for a minute each of those two
	@tools/setup test
	@test -f build/build.ninja || cmake --preset release >/dev/null
	@tools/fuzz $(FUZZ)

hashes: all ## renew the games' committed hashes, after a change of rules or data
	@tests/app/hashes.sh build/bin >build/hashes.txt && mv build/hashes.txt tests/app/hashes.txt

soak: ## run the long checks of docs/reliability.md
	@tools/setup test
	@test -f build/build.ninja || cmake --preset release >/dev/null
	@set -e; for script in tests/soak/*.sh; do "$$script" build; done

sweep: ## run the long checks
	@tools/setup test
	@tools/sweep

trailer: all ## cut a film of the five games into build/trailer.mp4; TRAILER="--size 480x270 --quality low" for a draft
	@tools/setup video
	@tools/trailer/cut.py $(TRAILER)

art: ## make the models, icons and sounds again from their scripts
	@tools/setup art
	@set -e; PATH="$(ART_PATH):$$PATH"; for script in assets/art/*.py games/*/art/*/build.py examples/*/art/*/build.py templates/art/*/build.py; do \
		echo "$$script"; \
		case $$script in \
		*/models/*) blender --background --factory-startup --python-exit-code 1 --python "$$script" ;; \
		*) python3 "$$script" ;; \
		esac; \
	done

clean: ## delete build/, and keep the libraries in .env/
	rm -rf build

help: ## show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-18s%s\n", $$1, $$2 }' Makefile
