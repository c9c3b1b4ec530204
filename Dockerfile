# Renao's server. compose.yaml puts it behind Caddy: see docs/host/hosting.md.

FROM debian:13-slim AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gcc libc6-dev python3-dev python3-venv
WORKDIR /source
COPY . .
# Only with --verbose does pip show why the engine could not be compiled.
RUN python3 -m venv /opt/renao \
    && /opt/renao/bin/pip install --verbose --no-cache-dir --constraint constraints.txt .
RUN /opt/renao/bin/python -c "import sys; from renao.system import is_engine_compiled; \
sys.exit(0 if is_engine_compiled() else 'The engine was left uncompiled: see the step above.')"

FROM debian:13-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --no-create-home renao \
    && install --directory --owner renao --group renao --mode 700 /data
COPY --from=build /opt/renao /opt/renao
ENV PATH=/opt/renao/bin:$PATH \
    RENAO_DATA=/data \
    RENAO_HOST=0.0.0.0 \
    RENAO_PORT=8642 \
    RENAO_NO_BROWSER=1
USER 10001:10001
VOLUME /data
EXPOSE 8642
# Not by urllib, which would go through any proxy that Docker names in the environment.
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["python", "-c", \
    "import http.client, os; \
server = http.client.HTTPConnection('127.0.0.1', int(os.environ['RENAO_PORT'])); \
server.request('GET', '/healthz'); \
raise SystemExit(server.getresponse().status != 200)"]
CMD ["renao", "serve"]
