# `make play` starts Renao, `make check` runs the quick checks, and `make test` runs the package's.
# docs/contribute/developing.md has the rest.

PYTHON ?= $(shell for p in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)

# Some images set it, and each of the tests' many processes would then compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

DEV := .venv/bin
PLAY := .venv-play/bin
INSTALL := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
CORES := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
IN_PARALLEL := --no-print-directory --jobs=$(CORES) $(if $(filter output-sync,$(.FEATURES)),--output-sync)
# One more worker than there are cores, since tests spend some of their time waiting.
WORKERS ?= $(shell echo $$(($(CORES) < 6 ? $(CORES) + 1 : 6)))
PYTEST := $(DEV)/python -m pytest
SPREAD := --numprocesses $(WORKERS) --dist loadfile --no-loadscope-reorder
COMPILED := PYTHONPATH="$(CURDIR)/build/compiled"
EXTRAS := dask,openspiel,pettingzoo,postgres,report
PEER := benchmarks/boardgame
# Its own environment, since `wheels` also runs on Windows, where the other targets do not.
CIBW := build/cibuildwheel/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
COMPOSE := build/docker-compose/bin/docker-compose
WINDOWS_ZIP := dist/renao-windows-x64.zip
PACKAGED := src web hatch_build.py hatch_engine.py pyproject.toml
HAS_NODE := $(DEV)/python -c 'import hatch_build as b; raise SystemExit(not b.has_node())'
NO_NODE := SKIPPED the client's checks: install Node 22.12 or later, from nodejs.org.
WASM_TOOLS := $(if $(shell command -v micromamba),build/python3.14 build/emscripten/installed)
# None of these needs a browser, a built client or a program besides Python.
QUICK_TESTS := tests/engine tests/rooms tests/tables tests/meetups tests/study tests/test_locales.py \
	tests/test_adding_a_game.py tests/test_doc_links.py
QUICK_WEB_CHECKS := build/check.passed build/layers.passed web-unit web-protocol web-lint
SLOW_WEB_CHECKS := build/baseline.passed
WEB := .venv/installed web/node_modules/.package-lock.json

.PHONY: play check test lint lint-workflow format screenshots dist wheels site windows pin clean always
.PHONY: test-all test-quick test-web test-python test-uncompiled test-site test-windows
.PHONY: lint-docker web-unit web-protocol web-lint bench bench-ismcts bench-load bench-site bench-peers
.PHONY: bench-frames bench-large
.DELETE_ON_ERROR:

play: .venv-play/installed
	@$(PLAY)/renao $(ARGS)

check:
	@$(MAKE) $(IN_PARALLEL) test-quick test-web lint SLOW_WEB_CHECKS=

test:
	@$(MAKE) $(IN_PARALLEL) build/compiled test-web lint
	@$(MAKE) --no-print-directory --jobs=2 test-python test-uncompiled

test-all: test
	@$(MAKE) $(IN_PARALLEL) site windows lint-workflow lint-docker
	@$(MAKE) $(IN_PARALLEL) --assume-old=site test-site test-windows

lint: .venv/installed
	$(DEV)/ruff check
	$(DEV)/ruff format --check
	$(DEV)/mypy
	$(DEV)/lint-imports --no-logo

lint-workflow: build/actionlint
	build/actionlint/bin/actionlint -shellcheck build/actionlint/bin/shellcheck

# Neither needs a Docker engine. The Dockerfile's linter prints warnings without failing.
lint-docker: build/dockerfile-utils build/docker-compose
	report=$$(build/dockerfile-utils/node_modules/.bin/dockerfile-utils lint Dockerfile) \
		&& [ -z "$$report" ] || { echo "$$report"; exit 1; }
	RENAO_DOMAIN=cards.club.example $(COMPOSE) config --quiet
	RENAO_DOMAIN= $(COMPOSE) config --quiet 2>&1 | grep -q 'write your domain name'

test-web: .venv/installed
	@if $(HAS_NODE); then \
		$(MAKE) --no-print-directory $(SLOW_WEB_CHECKS) $(QUICK_WEB_CHECKS); \
	else \
		echo "$(NO_NODE)"; [ "$$CI" != true ]; \
	fi

web-unit: $(WEB)
	cd web && npm run --silent test

web-protocol: $(WEB)
	cd web && npm run --silent types -- --check

web-lint: $(WEB)
	cd web && npm run --silent lint
	web/node_modules/.bin/eslint --config web/eslint.config.js $(PEER)/*.js
	cd web && npx prettier --config .prettierrc --check ../$(PEER)/*.js

# These need every file's types or imports, so a change to any file runs the whole of each again.
build/check.passed build/layers.passed build/baseline.passed: build/%.passed: build/web.sums | $(WEB)
	cd web && npm run --silent $*
	@touch $@

test-quick: .venv/installed
	$(PYTEST) --quiet $(QUICK_TESTS)

# On the wheel, with its engine and its client.
test-python: build/compiled
	$(COMPILED) $(PYTEST) $(SPREAD) $(if $(filter true,$(CI)),--compiled)

# It runs beside `test-python`, so it prints all at once.
test-uncompiled: .venv/installed
	@output=$$($(PYTEST) --quiet -m uncompiled 2>&1); status=$$?; echo "$$output"; exit $$status

# The lesson's 30 pages run alone: WebRTC gives up on a browser that is starved of the processor.
test-site: site
	$(PYTEST) $(SPREAD) tests/peers tests/site --ignore tests/peers/test_lesson.py
	$(PYTEST) tests/peers/test_lesson.py

format: $(WEB)
	$(DEV)/ruff check --fix-only
	$(DEV)/ruff format
	cd web && npm run --silent format

screenshots: $(WEB)
	cd web && npm run --silent build
	$(DEV)/python -m scripts.screenshots

bench: .venv/installed build/compiled build/optimised
	$(DEV)/python $(INSTALL) --group bench
	$(COMPILED) $(DEV)/python benchmarks/speed.py
	PYTHONPATH="$(CURDIR)/build/optimised" $(DEV)/python benchmarks/speed.py
	$(DEV)/python benchmarks/speed.py
	$(COMPILED) $(DEV)/python benchmarks/memory.py
	PYTHONPATH="$(CURDIR)/build/optimised" $(DEV)/python benchmarks/scaling.py
	PYTHONPATH="$(CURDIR)/build/optimised" $(DEV)/python benchmarks/startup.py

bench-ismcts: .venv/installed build/compiled
	cd benchmarks && for rival in ismcts:Stock ismcts:Quick; do for game in dintao ali; do \
		$(COMPILED) ../$(DEV)/python -m renao arena $$game \
			expert $$rival $$rival $$rival --games 40 --seed 1000000 || exit; \
	done; done

bench-load: .venv/installed build/optimised
	$(DEV)/python $(INSTALL) --group bench
	cd $(PEER) && npm ci --ignore-scripts --no-audit --no-fund
	PYTHONPATH="$(CURDIR)/build/optimised" $(DEV)/python benchmarks/load.py

bench-large: .venv/installed build/compiled
	$(DEV)/python $(INSTALL) --group bench
	$(COMPILED) $(DEV)/python -m benchmarks.large

bench-site: site build/compiled
	$(COMPILED) $(DEV)/python -m benchmarks.web_app
	$(COMPILED) $(DEV)/python -m benchmarks.web_app_engine

bench-peers: site build/compiled
	$(COMPILED) $(DEV)/python -m benchmarks.peers

bench-frames: .venv/installed build/compiled
	$(COMPILED) $(DEV)/python -m benchmarks.frames

windows: $(WINDOWS_ZIP)

test-windows: $(WINDOWS_ZIP)
	$(PYTEST) tests/windows

dist: .venv/installed
	rm -f dist/*.tar.gz dist/*.whl
	RENAO_COMPILE=0 $(DEV)/python -m build

# From the sdist, so that every wheel has the same client and none needs Node.
wheels: dist build/cibuildwheel
	$(CIBW)/python -m cibuildwheel --output-dir dist/wheels dist/renao-*.tar.gz

pin: | .venv/pyvenv.cfg
	$(DEV)/python $(INSTALL) uv
	$(DEV)/uv export --upgrade --all-extras --quiet --no-hashes --no-emit-project --no-header \
		--no-annotate --output-file constraints.txt

clean:
	rm -rf .venv .venv-play build dist web/node_modules $(PEER)/node_modules src/renao/server/client

.venv/pyvenv.cfg .venv-play/pyvenv.cfg:
	$(or $(PYTHON),$(error Renao needs Python 3.11 or later: get it from python.org)) -m venv $(@D)

.venv/installed: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	$(DEV)/python $(INSTALL) 'pip>=25.1'
	$(DEV)/python $(INSTALL) --editable '.[$(EXTRAS)]' --group dev
	@touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --include=dev

# Rewritten only when a source is added, removed or changed, which dates alone would not tell.
build/package.sums: SOURCES = $(PACKAGED)
build/web.sums: SOURCES = web
build/package.sums build/web.sums: always
	@mkdir -p build
	@find $(SOURCES) \( -name node_modules -o -name __pycache__ -o -path src/renao/server/client \) \
		-prune -o -type f -exec cksum {} + | LC_ALL=C sort > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

build/wheel: build/package.sums | .venv-play/pyvenv.cfg
	@echo "Building Renao. This takes a minute or two, and only after its sources change."
	@rm -rf $@ $@.new
	@$(PLAY)/python -m pip wheel --verbose --no-deps --wheel-dir $@.new . > build/wheel.log 2>&1 \
		|| { cat build/wheel.log; exit 1; }
	@mv $@.new $@
	@if grep 'left uncompiled' build/wheel.log; then echo "The cause is in build/wheel.log."; fi

.venv-play/installed: build/wheel constraints.txt | .venv-play/pyvenv.cfg
	@$(PLAY)/python $(INSTALL) --force-reinstall --no-deps build/wheel/*.whl
	@$(PLAY)/python $(INSTALL) build/wheel/*.whl
	@touch $@

build/cibuildwheel:
	$(PYTHON) -m venv $@
	$(CIBW)/python -m pip install --quiet cibuildwheel==4.3.5 || { rm -rf $@; exit 1; }

build/actionlint:
	micromamba create -qy -p "$(CURDIR)/$@" -c conda-forge actionlint shellcheck || { rm -rf $@; exit 1; }

build/docker-compose:
	micromamba create -qy -p "$(CURDIR)/$@" -c conda-forge docker-compose || { rm -rf $@; exit 1; }

build/dockerfile-utils:
	npm install --ignore-scripts --no-audit --no-fund --prefix $@ dockerfile-utils@0.16.3 || { rm -rf $@; exit 1; }

# With no metadata of its own, so that it counts as installed from the checkout.
build/compiled: build/wheel | .venv/installed
	rm -rf $@
	$(DEV)/python $(INSTALL) --no-deps --target $@ build/wheel/*.whl
	rm -r $@/*.dist-info

# As a release for Linux is built.
build/optimised: build/package.sums | .venv/installed
	rm -rf $@
	RENAO_COMPILE=profile-guided $(DEV)/python $(INSTALL) --no-deps --target $@ .

build/windows-python3.14:
	micromamba create -qy -p "$(CURDIR)/$@" -c conda-forge --platform win-64 python=3.14 || { rm -rf $@; exit 1; }

$(WINDOWS_ZIP): build/wheel build/python3.14 build/windows-python3.14 constraints.txt \
		$(wildcard scripts/windows/*.*) scripts/mypyc_sources.py | .venv/installed
	$(DEV)/python -m scripts.windows.build build/wheel/*.whl $@

# A Python that can write the engine's C for its own version, with scripts/mypyc_sources.py.
build/python3.%: constraints.txt
	[ -x $@/bin/python ] || micromamba create -qy -p "$(CURDIR)/$@" -c conda-forge python=3.$* pip
	$@/bin/python $(INSTALL) hatchling mypy setuptools
	@touch $@

build/emscripten/installed:
	micromamba create -qy -p "$(CURDIR)/$(@D)" -c conda-forge emscripten=4.0.9
	@touch $@

# It keeps its slow steps' results by content, so it is quick when little has changed.
build/runtime: always $(WEB) $(WASM_TOOLS)
	$(DEV)/python -m scripts.site.runtime

site: build/runtime
	$(DEV)/python -m scripts.site.reference
	cd web && npm run --silent site
