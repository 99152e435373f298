# From the project's folder: docker build -f deploy/Dockerfile -t tento .
FROM node:24-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY LICENSE tsconfig.json tsconfig.library.json vite.config.js ./
COPY scripts scripts
COPY src src
RUN node scripts/build.js && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-trixie-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 4120
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4120/healthz').then(({ ok }) => process.exit(+!ok))"]
ENTRYPOINT ["node", "dist/cli/main.js", "servir", "--data", "/data", "--host", "0.0.0.0"]
