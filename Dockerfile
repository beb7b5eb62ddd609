FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/models models
COPY --from=build /app/examples examples
COPY --from=build /app/web/review.css web/
RUN chmod +x dist/cli/main.js \
  && ln -s /app/dist/cli/main.js /usr/local/bin/clausal \
  && install -d -o node -g node /data
USER node
ENV NODE_ENV=production CLAUSAL_DB=/data/clausal.db CLAUSAL_CACHE=/data/cache
VOLUME /data
EXPOSE 4000
CMD ["clausal", "serve", "--host", "0.0.0.0"]
