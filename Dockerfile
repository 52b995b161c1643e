FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/chatcade \
    && /opt/chatcade/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
# With FriBiDi, Pillow can lay out right-to-left names. With tzdata, TZ says when a day ends.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfribidi0 tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --user-group --create-home chatcade \
    && install -d -m 700 -o chatcade -g chatcade /data
COPY --from=build /opt/chatcade /opt/chatcade
ENV PATH=/opt/chatcade/bin:$PATH CHATCADE_DATA_DIR=/data
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 8787
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8787, timeout=4); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["chatcade"]
CMD ["run", "--host", "0.0.0.0"]
