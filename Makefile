# Short names for the CMake presets. Each target first installs the Debian packages that it lacks.
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# Debian's own Python is the one that sees its python3-setuptools.
PYTHON ?= $(if $(wildcard /etc/debian_version),/usr/bin/python3,python3)
BENCH ?= solve
BENCH_PYTHON ?= python3
CORPUS ?= ../shared/corpus
FUZZ_SECONDS ?= 1200

.PHONY: build python npm page install deb run test sanitize release-check browsers fuzz lint format bench clean

build:
	@scripts/install-packages build
	@cmake --preset release --log-level=WARNING >/dev/null
	@cmake --build --preset release --parallel $(JOBS)

python:
	@scripts/install-packages build python
	@rm -f build/ninefold-*.whl
	@CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) $(PYTHON) -m pip wheel --quiet --no-build-isolation --no-deps --wheel-dir build .
	@ls build/ninefold-*.whl

# Debian's Emscripten looks for its Node modules in NODE_PATH.
npm: export NODE_PATH := $(NODE_PATH):/usr/share/nodejs
npm: web/node_modules
	@scripts/install-packages build page
	@emcmake cmake --preset wasm --log-level=WARNING >/dev/null
	@cmake --build --preset wasm --parallel $(JOBS)
	@cd web && npm run --silent package
	@cd build && npm pack --silent ./npm

page: npm
	@cd web && npm run --silent build

web/node_modules: web/package-lock.json
	@scripts/install-packages build page
	@node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 1818 ? 1 : 0)' || \
	  { echo "The page needs Node.js 18.18 or later; see https://nodejs.org." >&2; exit 1; }
	cd web && npm ci --loglevel=error
	@touch $@

install: build page
	cmake --install build --prefix $(PREFIX)

deb: build page
	@scripts/install-packages deb
	cd build && cpack

run: build
	build/ninefold solve examples/famous.txt
	build/ninefold solve examples/six.txt
	build/ninefold hint examples/paper.txt
	build/ninefold generate --level hard --symmetry rotate180 --seed 1 | build/ninefold rate
	build/ninefold check examples/miscopied.txt || [ $$? = 1 ]

test: page python
test sanitize:
	@scripts/install-packages build test
	cmake --preset $@ --log-level=WARNING >/dev/null
	cmake --build --preset $@ --parallel $(JOBS)
	ctest --preset $@ --parallel $(JOBS)

# Installs by FetchContent, by git URL and as a .deb, which takes too long for every change.
release-check: page
	@scripts/install-packages build test deb
	cmake --preset test --log-level=WARNING >/dev/null
	cmake --build --preset release --parallel $(JOBS)
	ctest --preset $@

# A short game in Firefox and in WebKit. The page's other tests run in Chromium.
browsers: page
	@scripts/install-packages browsers
	node web/tests/browsers/run.js firefox-esr --headless --profile "$$(mktemp -d)"
	node web/tests/browsers/run.js xvfb-run -a /usr/lib/*/webkit2gtk-4.1/MiniBrowser

fuzz: build
	@scripts/install-packages test
	cmake --preset fuzz --log-level=WARNING >/dev/null
	cmake --build --preset fuzz --parallel $(JOBS)
	scripts/fuzz $(FUZZ_SECONDS) $(CORPUS)/formats

lint: build npm
	@scripts/install-packages build page test lint
	cmake --preset test --log-level=WARNING >/dev/null
	scripts/lint

format: web/node_modules
	@scripts/install-packages lint
	find bench cli cmake examples include src tests web/package bindings -name '*.[ch]pp' | xargs clang-format-19 -i
	black --quiet bench bindings examples tests train scripts setup.py
	cd web && npm run --silent format

# BENCH names a script in bench/, and PEERS the programs to run beside it: see docs/speed.md.
bench: build
	@scripts/install-packages bench
	@cmake --build --preset release --target one_call effort_probe soundness_run
	$(BENCH_PYTHON) -B bench/$(BENCH).py --corpus $(CORPUS) $(PEERS)

clean:
	rm -rf build
