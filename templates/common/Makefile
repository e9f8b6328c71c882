# Short names for CMake and for the game's own commands. `make help` lists them.

# Where Tine is installed or built. If it moves, change this line and run `make clean`.
export TINE ?= @TINE@
NAME = @NAME@
GAME = build/bin/$(NAME)

MAKEFLAGS += --no-print-directory
.PHONY: all run test level pack web clean help

all: ## build the game into build/bin/
	@test -f "$$TINE/lib/cmake/Tine/TineConfig.cmake" || { echo "Tine is not in $$TINE. Set TINE in the Makefile." >&2; exit 1; }
	@test -f build/cmake_install.cmake || cmake -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
		-DTine_DIR="$$TINE/lib/cmake/Tine" >/dev/null
	@cmake --build build --target $(NAME)

run: all ## play; what you save meanwhile shows at once
	@$(GAME) --shots build/screenshots

test: all ## check the data, have the bot win, and prove that forks and saves are exact
	$(GAME) check
	$(GAME) sim --bot expert | tee build/result.json
	@grep -q '"outcome": "won"' build/result.json || { echo "The bot did not win." >&2; exit 1; }
	$(GAME) verify --bot expert

level: ## open assets/level.glb in Blender, where Ctrl+S writes it back
	@"$$TINE/share/tine/edit-level" assets/level.glb $(BLENDER_OPTIONS)

pack: all ## write build/pack/, a folder that a player runs
	@cmake --build build --target $(NAME)-shipped
	$(GAME) pack -o build/pack

web: all ## write a page for any file host into build/web/; the first time installs Emscripten (2 GB)
	@"$$TINE/share/tine/build-web" .

clean: ## delete build/
	rm -rf build

help: ## show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-8s%s\n", $$1, $$2 }' Makefile
