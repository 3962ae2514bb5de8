FROM python:3.12-slim

# PyTorch's usual wheel brings CUDA, which takes gigabytes. Name its index of CPU wheels here for a small image.
ARG TORCH_INDEX=""
ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore
RUN pip install ${TORCH_INDEX:+--index-url "$TORCH_INDEX"} torch

COPY . /source
RUN pip install "/source[server]" && rm -r /source && useradd --create-home --home-dir /data graphturn

# The base models are fetched into /data on the first start. An embedded store lies there too.
USER graphturn
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=5m --timeout=15s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/ready')"]
ENTRYPOINT ["graphturn"]
CMD ["serve", "--host", "0.0.0.0"]
