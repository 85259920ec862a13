# Both stages are the same Debian release, so the binary finds the C library it was linked with.
FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock ./
COPY crates crates
COPY config config
COPY migrations migrations
COPY static static
RUN cargo build --release --locked --package wheelhouse

FROM debian:bookworm-slim
# A new named volume takes its owner from this folder.
RUN install --directory --owner 10001 --group 10001 /data
COPY --from=build /source/target/release/wheelhouse /usr/local/bin/wheelhouse
USER 10001:10001
# The default data folder is ./data, so a settings file can still name another.
WORKDIR /
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=15s --start-period=10s CMD ["wheelhouse", "health"]
ENTRYPOINT ["wheelhouse"]
CMD ["serve"]
