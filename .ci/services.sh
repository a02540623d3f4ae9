# What the full test run needs beside Node and npm. Sourced by .ci/run.

NODE_24="${XDG_CACHE_HOME:-$HOME/.cache}/handoff-contract/node-24"

as_root() { if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi; }

# PostgreSQL refuses to run as root.
as_database_user() { if [[ $(id -u) == 0 ]]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }

postgres_bin() { find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1; }

free_port() {
  node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })'
}

install_system_packages() {
  local missing=()
  command -v chromium >/dev/null || missing+=(chromium)
  [[ -n $(postgres_bin) ]] || missing+=(postgresql)
  # The tests of hosted PostgreSQL start their own, with a certificate and a pooler.
  [[ -x /usr/sbin/pgbouncer ]] || missing+=(pgbouncer)
  command -v redis-server >/dev/null || missing+=(redis-server)
  command -v openssl >/dev/null || missing+=(openssl)
  command -v g++ >/dev/null && command -v make >/dev/null && command -v python3 >/dev/null || missing+=(build-essential python3)
  ((${#missing[@]})) || return 0
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}

install_node_24() {
  [[ -x $NODE_24/bin/node ]] && return
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$NODE_24" --channel conda-forge nodejs=24
  else
    echo "Node 24 is installed with micromamba, which is not on PATH. Install it, or put Node 24 in $NODE_24." >&2
    return 1
  fi
}

start_postgres() {
  local port
  port=$(free_port)
  POSTGRES_DATA=$(as_database_user mktemp -d /tmp/handoff-postgres.XXXXXX)
  as_database_user "$(postgres_bin)/initdb" --pgdata "$POSTGRES_DATA" --username postgres --auth trust --encoding UTF8 --locale C.UTF-8 >/dev/null
  as_database_user "$(postgres_bin)/pg_ctl" start --pgdata "$POSTGRES_DATA" --wait --silent --log "$POSTGRES_DATA/log" \
    --options "-c listen_addresses=127.0.0.1 -c port=$port -c unix_socket_directories=$POSTGRES_DATA -c max_connections=200"
  export HANDOFF_TEST_POSTGRES_URL="postgres://postgres@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [[ -n ${POSTGRES_DATA:-} ]] || return 0
  as_database_user "$(postgres_bin)/pg_ctl" stop --pgdata "$POSTGRES_DATA" --mode immediate --silent || true
  rm -rf "$POSTGRES_DATA"
}

start_redis() {
  local port
  port=$(free_port)
  REDIS_DATA=$(mktemp -d /tmp/handoff-redis.XXXXXX)
  redis-server --bind 127.0.0.1 --port "$port" --dir "$REDIS_DATA" --save "" >"$REDIS_DATA/log" 2>&1 &
  REDIS_PID=$!
  export HANDOFF_TEST_REDIS_URL="redis://127.0.0.1:$port"
  for _ in {1..300}; do
    grep -qs "Ready to accept connections" "$REDIS_DATA/log" && return
    kill -0 "$REDIS_PID" 2>/dev/null || break
    sleep 0.1
  done
  echo "Redis did not start:" >&2
  cat "$REDIS_DATA/log" >&2
  return 1
}

stop_redis() {
  [[ -n ${REDIS_PID:-} ]] || return 0
  kill "$REDIS_PID" 2>/dev/null && wait "$REDIS_PID" || true
  rm -rf "$REDIS_DATA"
}
