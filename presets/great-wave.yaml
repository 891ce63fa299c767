format: 1
description: Prussian blue woodblock on cream
credit: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
model: csb-slim-2
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
  weight: 1.0
  code:
    fingerprint: eafa2a70d1721f3a
    picture: c30f5213655d2be4
    ks: -10
    style-size: 512
    values: |
      0jW2P3gyoz5kFZA/xnuCPySBcj/kI2A/CoVfP/qZir5QOEg/0aO7Pxbc7j+qiZM/4nmKP7zfG765
      NDg/gJc9Pfwctz96C7c/UIfNP7oovj/avbY/pmQlP4h6IL4Uy5g/ENkSQMELjD9qgjM/VYKOPx2O
      Ij9U848/mCOtP74wQj8Xpo0/OoumPy82Qz8rJ4A/4rVIP44BjD/8LeA+iN7EP/b5kT9dzV8/qP3l
      vZyNjT+NRzY/cdFAP3/tuj9arwc/qJHnP4i4YD8QXIY/TgkbPw/5ez+6jpQ/abLtP+d5iD89Ung/
      9SkSPz74Lz9E8ro/XQddP6yzYj8sLIY/7KqJPwzEoD9Un4Q/rQh0P6Sm7z9DOzg/7O6oPw72dj+f
      o1o/gmtVP6BMez+GXmE/z+uBP6imaj9mp4w/yYpLP8nbjj8a+aA/mdSIP6bXrj/8HMm+64TaPyRS
      pT/HdX0/FgX2Pg7QBj9icw9ATAsAQO4hLz8fxxM/ft2zP8OnRD8lsjO/47UNP9TkkT8YmBA/xNKF
      P4UzBEB4dkM/wclBPwDJvD+rOps/rvKMP6waUz+GgRU/UuTsPiEccT8TpZM/himxP9TXmj9uTDU/
      QBluP1AjeD+Z7CI/ZsyEPoOpjj/UopM/iL6iPw0QiD9R2RI/pOxgvpokVz/2wT8/5Om7PznKcj+S
      Apo/vdbmP4YroD84vEk/0FByP0aPVD/iHds+TuuGP95OJz+wd6g/yI0KPzjCkT/pznU/jttYPxgL
      VD/w7Zo/pgZcP0AqXz5uEds/BPUiwCcUTj9pa4g/VMKhP54GwD+o9j4/Bf6FP7itNT+SrQlAN65P
      P8eJtT+Fal4/Io1DPyr9pT9UaKw/loPzvlQNgj8vils/aZFWPzBmdT+1jGs/CsiCP/z/xz/Jefc/
      duejPyAIUj/jIXw/0MWTPXWnqz+IH5Y/2YmiPycmgT/gb+U8JCPVP3r1mD8kFh9AReguQNYWZT9Z
      lFs/n1I8PwlzgD+TcW0/ylR0P+7ASz9SUIo/1PLRPoQY/j4MJRs+1oCoPgZdHz8IgDw/jjHcPsgD
      BD+sxec+AEafvaDG0T6JSS4/ohzWPgIkST/8AE4/aje/PtBxKz/Q2dQ+fIwHP7rjAz8g0Gc9l+UC
      P7o0sj6G7xI/QGIuP0owyj7ipzE/8MPQPpz1nD6eDhQ/VPCCPlT39j6OKRc/wWdAP1qpvj57/Qw/
      6C/ePhAdoD1gQ3Q9uPyVPho0Rz9TNhw/JrT+PrB38z4q/Yk+bAgrP0KxuD6cCQM//H7FPnGEEj/S
      uRA/IK35PlJxmz7wHtW9kMjfPmBw6z4GWP8+KFSKPnzmKT++7Yg+pI4HP16G8z6ihsg+tv/SPqB1
      8r2KA4Q+fN7vPkatBD8+xdQ+VL7bPgIAsD4OQxw/AI5BvaiM+j2X8xY/jPI1PqQ0vT7ARSs9dtcb
      P2SjET8M9+M+cvO9PgCR3zzEYxE+MNyAPmSOJD8O7gY/6JYUPlJE/T7Ea7U+PNopPvB89j56VRg/
      Mrq0Pt4n/T68oF0+VNjBPtSnJz+URwA+GD40PkCO9rzyn/o+UJCEPhinCz52LwU/ZPPaPkiGEj+e
      CLU+FLVrPrx4yz4Aswg/HqzgPhLQvT68ymo+BGUIP6CN2z0gJfI+foG4PoSO8D50tJA+Qt0BPyCQ
      b70CLs0+4DGAvUCs6j5cSHs+TB4hPsAaHz806dE+FW5MP+AY8T4GPSc/6sk7P3xbUz47dGQ/zZR7
      P6xHsz5mkqw+amrgPqAHBz9SXb4+ODXGPr7p0D7ppGE/juOUPwDtaD+MC+A+lnvpPqhFKj/WlRU/
      cLKiP8LcQj/Kyy0/JH+bPkbbJj+6qy8/uvXyPuwCcT4EZxI/VDgDP9CPaz/gonE+LF4pP05jKj+S
      bI0/zj8dP1qw6T4KPSI/58BjP9xG+j4GteU+nDbnPjINpz5IeLo+OHeFPoIqED/6nCc/tJgIP3wO
      Oz8RFIE/NHnOPvAw7D7kYRs/lsHNPgD7rT5KtPs+6GoeP2QywT5gED4/AG7mvER9TT+qGt4+hCi5
      PsTFIT+gJwY/PFT6PrmNHT86HYk+X9m3PwwoEz88y0Y/w8YeP1G0nD9cxpQ+AAUFP7io4j7iwPM+
      IkmNPnyPwz7oCg8/vIuSPtgSsD7cbb8+MA6uP8bNNT/6HR8/H2cPP51tCz8iA9A+andfP+KQSz8O
      QmM/wP7UPrYT/j51zkE/xsMMPxAnyj5WFIU+SBYZP/j9mz5GKjo/h3oTP1q4WD84WFI/zpGfP4Dt
      xT4a0wM/Qoe5PtqnJT983vY+TGfPPg7dlT68uBc/ARczPyZrTT/4FCQ/BJ25PiLKBj+zdwo/CrD2
      Prb4TD+61Rk/i0c5PyoCHD/aZ5w+lCsdP86bCj8EQb8+in7KPhRJ0T4eJRk/msiwPhP8Mz+avHc/
      gKedPmJw8D7sijc//xdKP3TAXz7eU4Q/E7BAP2oDLj+gmyA/vTcjPwiOFz8yFzw/MpPiPh2WPj+4
      sQA/RhEVP/LtDD+8M5c+59ceP+7p3j7FdjU/grwCP2SCJz/eCeo+VyAKP3xo7T4neAc/dOjMPhIX
      ZD8gTec+S8xyP2o6oT4EYAk/YmnfPgzGNj90aBk/OBhXPqyh6T4A8bw+wBs6PxraEj/muvg+bBb9
      PjXAGD/kSfE+gOp1PcrS/j54unc/rnWhPtIlxz6UZyg/x3lEP1h/Bz++yvs+zk1DPy7NrT7sQzU/
      QhgiP6b0qT7GG+k+UpEwP53nYz+kRvs+WoNFPxXzCT8yph0/dmKjP8LEiz/QeU0/3NrdPq6PCz+S
      jP4+CNt1PlCSMT+m3sc+FAr5PhXWCD9oUMw+iD6cPnjaOz/GoEc/i9YSP/CDmj5/sAY/dwpbP/Pl
      kj9jkWk/1NoQP571AT9kvQI/eNPWPt6Vgj+MSC8/WD4jPzwfGz/0PLw+zE0WP/xZBz+z8Uc/Fi4v
      P4tvDD8SYL0+8unbPjQk8T42sfA+aDfqPiKj8D7vT4o/WXghPz5/iD9Mvnk+frldP3VZnT+e1PE+
      kzZ3P77EBD8AoDE/JBQ4P1Tf3z4WlKI+MpYSP51Xiz/KdL0+1eZSPxzyrT/LqrQ/U6qzPzK4fz9v
      3U0/ENa2PwtZgz90Xjs+GmssP+b8pj4ndGk/FDU5PwidHkDw6CI+IDwkP+zSRD+YF2c/BpqIP8QA
      QD/e0mo/Qs7ePl7xrD8qsig/ygsAP+DzAz5chYA+3CY1P4t+0j/0R6c/atCNP6TdAj6YquA/Yvej
      P2GWUT88hTk+zkFuP7K0gD5lVzc/yIraPgTACj+y7es+AGa8PwAT4jvGeN8/6n0EP4t2az9N2Yw/
      QdSoP9acEj/ADl481q79PlyPBz6gteo+r2EmP9+liT+4Xi8/yRyKPzpaqD/ipj0/acsiP9NRaT9s
      mWA/BoY4PwzpDT+9/YE/0riHP5RxwT5fbVQ/TN91P2Zhbz/07Rs/5HEcP9aXjj9OQ9s+vNMwPws/
      Rj8O9qc//SBdP5zFWj8879M/PEyRP3JnLz/PZls/RpBQP8n4oj8+lDk/DnPuPqMzIj9gheg/p+qZ
      P1eJKD8484o+YQYlP6Wziz+W+S4/xGzlP2xTFT8i7hE/74cMP6TEhj80qLs/wPIoP2F7Gj+ompQ/
      RhUsPy43WD//Q4A/hyQRP/jQZj+cvxQ/tkelPgqhmT6cNuQ+tyCeP76njj7I1/s+LKzYPhQzmD8A
      A24/yCJNP3EUFD+YEjc/RcZiP9Qh0D4sTFI/eAeXP/uNZT+khq4/ViAZP9w+gD8441A/I/bMPxQN
      iz/g43U/OD67P8NnUj88qks/sjt2P8Z1oj/XlVc/QS17P2yCez/gRIU/1UN5Pxf3uz9myW4/0RJy
      P4oSOz8QEu8+oDeXP5Btnj/YbJE+wM1wP3n0kT9ss4A/d19JP/xkCz+lHq8/2spgP+RcVD9iHYU/
      4IFnP4r5jT/k0ao/kXEuP5hbjz9GBsk/qj/RP7dDmT8O6kw/QQtpP4IE5D/6QRQ/RBVUP6HhyD8a
      5xg/+EYlP27haj/Fq00/fBszPw5deT8I3Yw/z2RKP0ivZz8oWnw/j4qIP76YcT9UiBQ/CKDfPoA3
      aT9mUHE/JB2QPyikZD7wkQA/hEGEPgcphz+MFA8/IuqsPk3OaT9U+AU/UiK1PjXfXT9gRU4+dP1R
      PqKDuD4kl1U/nuMKP9hZdT44Tl0/JkM0P23bJz/4GeE98DF6Pj7luj4gD7I+zmanPpbbhD5ebRw/
      CHDEPkq3gz4EDAJAQDtoPiCuvD+kQo8/Rn0wP/xOeD4qHZA/X0ppPzkw4D9grwdAiBEWQLweF0CP
      L9E/rGWkP4lghT+gMAM/GqUHP945dT8anhtAwN3fP0bGYD9aQNw/70wOP+zCZj9yAuQ+4pRDP2IM
      +z91tXk/H8fTP+wQjj8e1+o/wj4MQFpQlT6BC9W92Ak4Pp8CtT0uxzg+arw/vhkUhrvA/wW+JWMP
      PqLlKj5BkSs+u/GBvkkRGD8qKQa9Kn2ovfmYtr7oica79fW3vAjFxz4e1429F0BcPTQQTT5KfEe+
      d77oPoIVqzw8i/w9AZWovlF5Q7yF6IS9MC98PqY1cz1dVho+D4wvPkbp2z5Jppc9Qh0cP+1iBr5w
      9+8+LlIFP5h3gD600Ty+pfpBPhfsFz5Kbq+9jvajvS3G7r62iuu8av2xPGErrr26/ly+csUYvgVd
      gj4RURg+nI0ZPuJ5Uj2Q8Ew+8xFLPYupzj0M5bW+p3c6PpV3BL4GjP8+Wu+VvkQvKr4YcY292Iy3
      vS+6rLx0EGo90Vk0Pn0RQj4+Wfc9eC4NvKruC76XKh4+DBEJPPNTFj4SBDU9yazPPQJ9TD7O7jG9
      JxdHPkI2LDwcQ729CkTvPcSGur34pwG//aDAPnxuWj4S79I9biw8vkegRj3s1xc+behwvmxpK72Q
      seO+dZ7aPCUfkb24ZD2++sGtPXrrWD07uMI8ZQ0Pvh24Dz602hA9YncNvoASGD8Iwy2+t5y8Pdj2
      0rzmmlY+IFNFvnUGcj40W5o8BZZHPdM+j74bZNQ+l+qRPj6g7b3pork8d/YXPmkMmj6/z5Q+93Km
      PSqIsj7H6Dc8ks01vRenFr6LMxo+TxP9vZehfz26SGQ+sUFBPpr4jry9kPW94Yqfvm/jeL7g5bM9
      ul6NvqOu5L1DV5y9H8gkvgI9Pz6BWAm+PVzyPElavr4I7I09Dd1UvcbpST5sbo++HmSlvgFuIj0q
      Kzq+3ckqPWRVir3RJf+9u1frvX9JAr51qV6+HVZrvSVG7b1O5dm8JmwDvvbLAb4b39G+VCXQvaAD
      IL6GNym+fpCvvcjDurwnFOy9dgjAvDZO771k9Oq9v7XAPdtXx7yc/rU9e2C6vVGVEzw4WEK9dsaB
      vrzOTb5jrkE+AClJvtSV3L3hxBs9d6n3O4KFsb3n5z29HfbaOkdwPD4mFqM9spS3vfXalr6ygvg7
      07ravoxXGz4Jiz69JyX7vYXAlrz81MS9cy2XvfjFYb1d6gQ+NlSBPahfTb6F+VK+eeDXvrw2/Lzq
      EcW97XOmPR5wEb5cq3K9hREovq+8lr3WzTu+WkGKvsFxxT1dnZu8TEi9vRnkVL0ROc29ifcdPZs9
      qb0ewrk9RckePpJBZr5/OaK9tJ72uxKyj71gOnK9UilMvk+OCr5RlLQ9J4nzuz4/jb4yxQe+4da2
      O4iepD3ci5y+HNxFvhrZXT3gUAu+GueNvaDklj3CR4y+09p1PrJ2Iz7d/p6+ySBzvjxszj2fYpo9
      iLQDvYHf1z1pvwo826MsvBltLb1c0GG+ot6LvuP9cz36C4u9mMAKvsQnlL72/zc9QweYPo1ViL3N
      gJG+fmktvr/bTL6PhPK9fR9jvgQqkL0g1EI9Tf9Pvk6rWr5oH3G9iMGSvp948Lx8dc694rrdPUag
      +L3nax48vuClPZqmHb22O2K+OnHTPer3Wj6taXS+6kJEvrQ1Xz7n89K97FFnvCxSs768cOi9QiyQ
      vYj3fr6xYVQ+Ga0NvstYor4qoRu+rojNvi7wEj07jSa+889rvv6fT72df6+9+VXJu7sWuL4Aw+a5
      PsC6PC00Ej7qo9+9HmCwvYq/Rb6cepu8q7WpvXF3Ob6qg9w9y61DPqyYdj7Fzla+mo8vvsUgmL76
      0X6+QYLhPKTULr6ZlD6+pRASPoubl74HVRg+h743voBNU70pMim+UZP0vBhnfD1za4W+XXrUvTbS
      i74Y8GC9bZbqvEku6b043aM8zcCBPQMChL78vxy+cmpqPYBPhj5OiC6+RzFAvoNnkL1sebG70tiA
      Pj6Y8z3epmI+bRD+PEyWMb3t0om+PerUPfZKT72cEwa+DVLaPdSSET12xX6+Utizvrh+0D20oe09
      Xz2VPQxQir4LnpQ94J+OvekNhr6EUJC9CPHFvcOxpryaOKg+UojQvkRIO74s8na+5QoAvT88sj3g
      saa9YRc9Plvoxr3ZH+490TW3vTvJrryveI4+EEmZPmfeMr5n3iG95ffuvbc2/z0q0CM+jlTgPtEz
      sz6G3gk+bOTEPptMi735pbC9b1sVv0gY272uNjG/o5cgviHH0b3uihe+u4nUPAwBET41sJI+k9ag
      vT1oC78/IC++LD1OvvD4Gz/KFHK+ij8avmdxrb6AB409XxRSPLGJtr3SgsM+cL2HvprayT6WDkW9
      vH6+vmnK5zyKDIM9JjXwvT6dVT4kdsO+M7DhPVUs8z6tkEu+tDzou3FxMj2E+xE+pVJbvOoQwT15
      cvk9A/+yPUPO2DzhlG6+IAgePo0kOb144UA+2413vWZ+oj7u5oK+4O7VvfmpeL571bK+TQ0Gv1FW
      u729Yq2+fyo2PgQJtj2MECc+/Un2PN7hlz2GtFK/qOONvnwGD7ujUs6+l+4KPN2gyr3egCg9Ykg8
      v673g77XeKC+eR75vbrHs75IRUu9snl6vdCwib5ZBBY/Lc3avvjVFj72cQ+/bHkRv4+b3L7UatW8
      U2QFv5b5i77ehJm+1nMEvvf/nr6SNNu+LcTDPa1xcb6dsuW+3Jmpvsg44T2yUbO+HMX/PtTzND1X
      pUu+n2q6vpvvdT3MvfS98kTiviz3lr3mlo2+FVe8vgvee76cWe6+p06vvhhYA79i+Iy+hhxhvmIh
      DT7nHjO+/oTPvgErzr50SIc+1CkMvmbzET7DUQs/kqWOPncfUr60Bms+Yv+nPrp8Yz4+C6y7lAPH
      Peecdr6EQiM/7UaBPul++z79U0o/jpQvPUngyT5c/MQ8+5LLPpqarD7NRAQ/p9TFvpLziT5BjR8/
      IdDcPfFDFj9Q5DA+Q3luvjKpaT6ftdi9ZeC7PgXPLT+MZhq/D8Jjvup/6z6Wchu+R0qUPOlctT5d
      61w/m9twvfgnbr5p6k4/PBeNPgtQ/z7KVgS+ZDchvuLjsj2/i+g+EGHnPW023T5rxTk+pMYdPjbC
      ZD497D0/xNSJvhRswj4aZ6I95On7PltPgT7bomg/5qEpvlmdzD1gQ6I7acFmP72DWb70Yre+3Ua2
      vh7IKDzElWk+L3RGPmwLSL/OchC+LlPNPYIqwL7KJsK+SZjjvbzW/77Dixi/j+0VvIylMz891xu/
      biHuvtyBnz/Bq/C7MhlDvm4hq70GJUI+T5hpPWaOWz/K5YQ9rQ7Evlc8oD/MtWs+hpLsvPZuRr4N
      zCe/dFWyv5xxAb+KxcU9fMwVPBl4DL99BHK/mNcNP5akmz6HkuS7RGMAvxFwvr5xW+W+JIPaPU7b
      Cj60FR89oHufPCQiDz4L+Mk+Uq6Av/RNCb5fkny+HKjFvtqrD76Yp4w9trVYv4vm/75pgTO7r+Cd
      v0nSC79gEMe+UDk4Pl67C7+NeoI+DNc7PhIU6z0M1zs+Cz4zPlQ4/T0SFOs9VDj9PSy3CT7Ohyg/
      ma8wP595LT8=
