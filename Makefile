# docs/development.md describes the targets.

# Go 1.27 is the first with wasm SIMD. The go command downloads it.
export GOTOOLCHAIN := go1.27.3

WASM := GOOS=js GOARCH=wasm GOEXPERIMENT=nojsonv2
# Go passes a wasm program at most 8 kB of environment, so node gets next to none.
WASM_TEST = $(WASM) go test -exec "env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'"
BROWSER_TAGS := e2e
BROWSER_TEST = $(if $(SCREENSHOTS),SCREENSHOTS='$(abspath $(SCREENSHOTS))') go test -tags $(BROWSER_TAGS) -count=1 -timeout 30m -run '$(value RUN)' $(if $(V),-v) ./web/e2e
NATIVE_BUILD := -trimpath -ldflags=-s
NEED_CHROMIUM := .ci/need "$${CHROMIUM:-chromium}" chromium fonts-noto-cjk
NEED_FIREFOX := .ci/need "$${FIREFOX:-firefox-esr}" firefox-esr

GOLANGCI_VERSION := v2.15.0
GOLANGCI ?= .cache/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
JS_TOOLS := .ci/js/node_modules
PEERS := web/bench/.peers/node_modules
PARTS ?= training settings visits page firefox

.PHONY: run build install dist bundle quick-bundle test test-go test-wasm test-exports test-browser e2e browsers fuzz bench lint lint-go lint-js clean

run: quick-bundle
	@go build -o .cache/melonlab .
	@exec .cache/melonlab $(if $(ADDR),-addr '$(ADDR)')

build: bundle
	CGO_ENABLED=0 go build $(NATIVE_BUILD) .

install: bundle
	CGO_ENABLED=0 go install $(NATIVE_BUILD) .
	@go list -f 'Installed {{.Target}}' .

dist: bundle
	@go run ./web/cmd/dist

bundle:
	@go run ./web/cmd/bundle $(if $(QUICK),-quick)

quick-bundle:
	@go run ./web/cmd/bundle -quick >/dev/null

test: test-go test-wasm test-exports test-browser

test-go:
	go test ./...

test-wasm:
	@.ci/need node nodejs
	$(WASM_TEST) ./nn/...
	$(WASM_TEST) -tags nosimd ./nn ./nn/internal/kernel/...

# Debian's NumPy brings f2py3. PYTHON names another Python that has NumPy.
test-exports:
	@.ci/need $(or $(PYTHON),/usr/bin/f2py3) python3-numpy
	@.ci/need octave-cli --no-install-recommends octave
	go test -tags interpreters -count=1 ./nn/export

test-browser: bundle
e2e: quick-bundle
test-browser e2e: $(JS_TOOLS)
	@$(NEED_CHROMIUM)
	$(BROWSER_TEST)

# WebKitGTK has no headless mode, so it gets a display of its own.
browsers: BROWSER_TAGS := e2e,browsers
browsers: RUN := OtherBrowsers
browsers: quick-bundle
	@$(NEED_CHROMIUM)
	@$(NEED_FIREFOX)
	@.ci/need WebKitWebDriver webkit2gtk-driver
	@.ci/need xvfb-run xvfb xauth
	xvfb-run -a -s '-screen 0 1600x1000x24' env $(BROWSER_TEST)

# The go command fuzzes one target at a time.
FUZZTIME ?= 1m
FUZZ = go test -run '^$$' -fuzztime $(FUZZTIME) -fuzzminimizetime 100x -fuzz
fuzz: BROWSER_TAGS := e2e,fuzz
fuzz: RUN := RandomActions
fuzz: quick-bundle
	@$(NEED_CHROMIUM)
	$(BROWSER_TEST)
	$(FUZZ) FuzzActions ./app/state
	$(FUZZ) FuzzLink ./nn/experiment/file
	$(FUZZ) FuzzFile ./nn/experiment/file
	$(FUZZ) FuzzText ./nn/dataset/reader
	$(FUZZ) FuzzSheet ./nn/dataset/reader

bench: bundle $(PEERS)
	@$(NEED_CHROMIUM)
	@$(if $(filter firefox,$(PARTS)),$(NEED_FIREFOX))
	@go run ./web/bench -only '$(ONLY)' -traces '$(TRACES)' $(PARTS)

lint: lint-go lint-js

lint-go: $(GOLANGCI)
	go vet -tags e2e,browsers,fuzz,interpreters ./...
	$(WASM) go vet ./app/... ./nn/...
	$(WASM) go vet -tags nosimd ./nn/...
	$(GOLANGCI) run --build-tags e2e,browsers,fuzz,interpreters ./...
	$(WASM) $(GOLANGCI) run ./app/... ./nn/... ./web/e2e/testdata/probe

lint-js: $(JS_TOOLS)
	$(JS_TOOLS)/.bin/eslint --config .ci/js/eslint.config.mjs --max-warnings 0 .
	$(JS_TOOLS)/.bin/tsc --project .ci/js/tsconfig.json
	$(JS_TOOLS)/.bin/tsc --project web/bench/tsconfig.json

$(GOLANGCI):
	GOBIN='$(abspath $(@D))' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(JS_TOOLS) $(PEERS): %/node_modules: %/package-lock.json
	@.ci/need npm npm
	cd $* && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

clean:
	rm -rf melonlab dist .cache web/dist/* $(JS_TOOLS) $(PEERS)
