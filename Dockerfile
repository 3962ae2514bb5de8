FROM python:3.12-slim

ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore
COPY . /source
RUN pip install "/source[chat,mcp]" && rm -r /source && useradd --create-home --home-dir /data graphturn

# The first start fetches and prepares the models under /data, and logs each. An embedded store lies there too.
USER graphturn
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=5m --timeout=15s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/ready')"]
ENTRYPOINT ["graphturn"]
CMD ["serve", "--host", "0.0.0.0"]
