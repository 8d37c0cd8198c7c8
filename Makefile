# Playing, building and "make test" need only Go. "make help" lists the targets.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
ADDR    ?= localhost:8080

BUILD := go run ./wasm/internal/build -version $(VERSION)
STAMP := -ldflags "-X github.com/igisoro/igisoro/cmd/internal/release.stamp=$(VERSION)"
NPM   := wasm/node_modules/.package-lock.json

# Nothing here needs a C compiler.
export CGO_ENABLED := 0

.PHONY: help serve run web quick server test e2e lint generated size bench bench-go bench-web bench-server scorm dist clean

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "make %-13s %s\n", $$1, $$2 }' Makefile

# Play can start at once: the smallest download replaces the quick one when it is ready.
serve: quick ## play in a browser at http://localhost:8080 (ADDR=:8080 lets others in)
	@$(BUILD) web >/dev/null &
	bin/igisoro-server --addr $(ADDR) --web dist/web $(ARGS)

run: ## play in a window (ARGS=--help lists its flags)
	@go build $(STAMP) -o bin/ ./cmd/igisoro
	@bin/igisoro $(ARGS)

web: ## build the web game into dist/web
	$(BUILD) web

quick: server ## build the server and the web game, without waiting for the best compression
	$(BUILD) -quick web

server: ## build bin/igisoro-server
	go build $(STAMP) -o bin/ ./cmd/igisoro-server

scorm: ## build dist/igisoro-scorm.zip, for Moodle and Kolibri
	$(BUILD) scorm

dist: ## build every release package into dist/release (VERSION=1.0.0 names them)
	$(BUILD) dist

test: ## run the Go tests; needs no display
	go test ./...

e2e: quick scorm $(NPM) ## run the browser tests (ONLY=embed runs one file); needs Node.js and Chromium
	node --test --test-concurrency=1 --test-reporter=spec wasm/e2e/$(or $(ONLY),*).test.js

lint: $(NPM) ## check the Go and the JavaScript; needs golangci-lint and Node.js
	golangci-lint run ./...
	GOOS=js GOARCH=wasm golangci-lint run ./wasm ./cmd/igisoro
	cd wasm && npm run --silent lint

generated: ## check that the generated code is current
	@sums() { find . -name '*_gen*.go' -exec cksum {} + | sort; }; before=$$(sums); \
	go generate ./... && test "$$before" = "$$(sums)" || { echo "go generate changed files: commit them"; exit 1; }

size: ## check the first download against its budget
	$(BUILD) size

bench: bench-go bench-web ## run both of the next two

bench-go: ## measure the rules, the search and the scenes
	go test -run '^$$' -bench . -benchmem ./...
	go run ./cmd/igisoro-engine bench

bench-web: size server $(NPM) ## measure the game in Chromium (ONLY=frames runs one part)
	node wasm/bench/run.js $(ONLY)

bench-server: ## load the server with real games (BENCH="--games 500 --postgres")
	go run ./cmd/igisoro-server/internal/bench $(BENCH)

clean: ## remove what was built
	rm -rf bin dist

$(NPM): wasm/package-lock.json
	cd wasm && npm ci --no-audit --no-fund
