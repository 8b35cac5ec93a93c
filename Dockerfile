FROM python:3.13-slim AS build
# Mirrors, if they are wanted: docs/hosts/install.md
ARG PIP_INDEX_URL
ARG NPM_CONFIG_REGISTRY
COPY . /source
RUN python -m venv --without-pip /opt/chaguan \
    && python -m pip --python /opt/chaguan/bin/python install --no-cache-dir \
        --constraint /source/requirements/run.txt /source

FROM python:3.13-slim
COPY --from=build /opt/chaguan /opt/chaguan
# Anyone may write here, so that a new volume also serves a user chosen with --user.
RUN install -d -m 1777 /data
ENV PATH=/opt/chaguan/bin:$PATH \
    CHAGUAN_HOST=0.0.0.0 \
    CHAGUAN_BROWSER=false \
    CHAGUAN_DATA=/data/hall \
    NUMBA_CACHE_DIR=/data/cache
USER 10001:10001
VOLUME /data
EXPOSE 8000
# The first start compiles the games, which takes minutes on a small NAS.
HEALTHCHECK --start-period=10m --interval=30s --timeout=10s \
    CMD ["python", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.getenv('CHAGUAN_PORT', 8000))); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["chaguan", "serve"]
