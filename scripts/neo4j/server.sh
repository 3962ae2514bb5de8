#!/usr/bin/env bash
# Runs Neo4j Community on loopback without Docker. Needs Java 17 or later, and Maven.
#   server.sh start | stop
# Settings: NEO4J_DIR (data and logs), NEO4J_BOLT_PORT, NEO4J_HTTP_PORT, NEO4J_PASSWORD (first start only),
# NEO4J_SETTINGS (more lines for neo4j.conf).
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
lib=$root/.neo4j/lib
home=${NEO4J_DIR:-$root/.neo4j/server}
bolt=${NEO4J_BOLT_PORT:-7687}
http=${NEO4J_HTTP_PORT:-7474}

fail() { echo "$1" >&2; exit 1; }
listening() { (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }

# After a reboot the recorded id may belong to another program.
running() {
  [ -f "$home/pid" ] && [[ $(ps -ww -p "$(cat "$home/pid")" -o args= || true) == *"--home-dir=$home "* ]]
}

fetch() {
  cmp -s "$here/pom.xml" "$lib/pom.xml" && return
  command -v mvn >/dev/null || fail "Maven is missing. Install it, or use docker-compose.yml."
  echo "Fetching Neo4j..."
  rm -rf "$lib"
  mvn -q -B -f "$here/pom.xml" dependency:copy-dependencies -DincludeScope=runtime -DoutputDirectory="$lib"
  cp "$here/pom.xml" "$lib/pom.xml"
}

# The style sheet as JSON, since a semicolon would end the command that applies it.
browser_style() {
  sed -E 's/"//g; s/([a-z-]+): ([^;]+);/"\1":"\2",/g; s/^([^ ]+) \{/"\1":{/; s/, \}$/}/' \
    "$root/cypher/graphturn_cypher/browser/graphturn.grass" | paste -sd, -
}

configure() {
  mkdir -p "$home/conf"
  cat >"$home/conf/neo4j.conf" <<CONF
server.default_listen_address=127.0.0.1
server.bolt.enabled=true
server.bolt.listen_address=127.0.0.1:$bolt
server.bolt.advertised_address=127.0.0.1:$bolt
server.http.enabled=true
server.http.listen_address=127.0.0.1:$http
server.memory.pagecache.size=1g
dbms.usage_report.enabled=false
client.allow_telemetry=false
browser.post_connect_cmd=style {$(browser_style)}
${NEO4J_SETTINGS:-}
CONF
}

set_first_password() {
  [ -d "$home/data" ] && return
  local password=${NEO4J_PASSWORD:-$(od -An -N12 -tx1 /dev/urandom | tr -d ' \n')}
  [ ${#password} -ge 8 ] || fail "NEO4J_PASSWORD needs at least 8 characters."
  NEO4J_HOME=$home NEO4J_CONF=$home/conf java -cp "$lib/*" org.neo4j.cli.AdminTool \
    dbms set-initial-password -- "$password" >/dev/null
  (umask 077 && printf '%s' "$password" >"$home/password")
}

start() {
  if ! running; then
    command -v java >/dev/null || fail "Java is missing. Install Java 17 or later, or use docker-compose.yml."
    listening "$bolt" && fail "Port $bolt is taken. Set NEO4J_BOLT_PORT to a free one."
    listening "$http" && fail "Port $http is taken. Set NEO4J_HTTP_PORT to a free one."
    fetch
    configure
    set_first_password
    nohup java -Xmx2g -cp "$lib/*" \
      --add-opens=java.base/java.nio=ALL-UNNAMED \
      --add-opens=java.base/java.io=ALL-UNNAMED \
      --add-opens=java.base/sun.nio.ch=ALL-UNNAMED \
      org.neo4j.server.CommunityEntryPoint --home-dir="$home" --config-dir="$home/conf" \
      </dev/null >"$home/console.log" 2>&1 &
    echo $! >"$home/pid"
  fi
  for _ in $(seq 360); do
    # HTTP opens last, once the database takes queries.
    if listening "$http"; then
      echo "Neo4j is running. To use it:"
      echo "  export NEO4J_URI=neo4j://127.0.0.1:$bolt NEO4J_PASSWORD=\$(cat '$home/password')"
      echo "Neo4j Browser is at http://127.0.0.1:$http/browser/ (user neo4j, and that password)."
      return
    fi
    sleep 0.5
    running || break
  done
  fail "Neo4j did not start. See $home/console.log and $home/logs."
}

stop() {
  if running; then
    kill "$(cat "$home/pid")"
    # On a full disk it never finishes its last checkpoint. Its log holds all that was committed.
    local deadline=$((SECONDS + 60))
    while running; do
      [ "$SECONDS" -lt "$deadline" ] || kill -9 "$(cat "$home/pid")" || true
      sleep 0.2
    done
  fi
  rm -f "$home/pid"
  echo "Neo4j is stopped."
}

case ${1:-} in
  start) start ;;
  stop) stop ;;
  *) fail "usage: $0 start|stop" ;;
esac
