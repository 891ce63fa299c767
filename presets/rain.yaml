format: 1
description: Slanting shards of red and green
credit: Franz Marc, In the Rain (1912)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Franz Marc, In the Rain (1912)
  weight: 1.0
  code:
    fingerprint: 5e6f7f39a27b8b30
    picture: 3bbfb31daff7a433
    ks: -10
    style-size: 512
    values: |
      HNO8P8IFCD/Irz8/VPIiP3KcwD66EzA/llMQP2Bpsry2uLc+teyPP+L+4j9tA4c/QvYhP1i6dL6k
      Y5c+9Ghqvv5NaT8xlrA/wKySP2bs3T/Gv2g/5FagPnwfV74UcY0/GlvrP7owcz9E9KQ+fXpXP7Tj
      vD5eWBw/SkamPkw0MEAxQFU/JQxOPx2STj/GBm8/wOUSPtzURT9INow9k9mBPxDXdT/4Gdc+uGlQ
      vpBBJz+0UAA/TB8QP0F1lj+2O2Q/QstMP7aLHz9VvE0/Kjd2P629hT8QqY4/vHfFP5BgYj+xC2M/
      IOTkvS5K3T6ESF8/sMfnPtHPPz8lZjA/eogBP26krz/5EE0/FbRZPw/Y1z8AAD8+eTmNPw7FJz+c
      sT0/7OmPP4Y0qj5ik/0++HNHP0Q6Ij9cfHA/xAgKP6b7QD/xy4s/d+9DP6ALST/MYGw+ELVDQEKP
      gD+LVwo/iNEFPlwQcj6EXQZARRMXQEQ5WD8aAPw+oiswPxq+tz7xSzy/kAfpPbCSXj/WAoI+hw9v
      P9hl6D+kAn8+mFzMPrqSwz6mmXM/gOpWP/SIyT4wk4g+gLFUPoyc3j4LtUk/C8dlP/P2Zz9kIkM/
      n0dKP2U7lz8m5JU+oKkfPt4LWT8AVSs/EhNsP66vdz94Sl4+pFt9vvzuGj9LZPc+GNOjP8+nFD/B
      am0/zGClP7MAoj+DiPw+HsIeP/CM3z7gLP88MMm4P/6qgz7K5p4/0CscP4UnJT8R3hk/XDkaP6KJ
      gz5ecV0/xvvyPsjN2j1Tybk/UFNFvd44AD9HdWc/R+VqPx5Bcj8uj+A+1NtwP8YLwj7G2AtADrIt
      P4H1hz/g5HE93nNNPyW8Xz/0HmM/RpAJv0r6OT8kaVA/vMDRPuxgBz+FXVE/kPunP4s20j8Ndtk/
      S52UPxb0Jz95HIQ/mIy3PU8vUT8WR50/62yFP4LzLD+EJVC+2rY9P3c+VD9aURtAJupsPy54Oz9Y
      cvE+yIbBPtuKgz+AyVk/WQKeP1cSEj8UbPY+CEkDP3RjJj9R9S8/bOMbP0VdXz8hYWw/zlW2PlqY
      Oz+ZAxA/QnFbP67MOD/sQ1Q/TgkQP7b3bz+mboE/+nUBPy2bKj/wYSY/nr4hP6FcTT/kiLQ+JHXZ
      PnbHEz/CRRE/gKY3P9wVOD/wpmQ/mlkTP4/KMj/y7gc/rBI2P9GoJz/gKiY/ICbWPrFSVD8MNA8/
      WEEqP9zWKz4aYfs+ikW4PjUedz9yd4U/0tIXP+5BWj8WWUM/37xGP20mHj9JFE4/Yvp8P2RoPD9d
      eZE/F19oP/L8Fz9adgE/PFpAP/QcMj+qCSA/5MJFPypwoj/u7EY/DVIsP5/VNj8UWQo/wDpfPwzV
      ez/itiw/DA8ZPwqF8T7cBxc/1G/oPlLMEz+GYx8/cYZAP0doKz/o9IA/aAxoP/bvID/jmCM/kmvc
      PiMRYj84NnA/IJwlP3sMCD8IJzo/lHYuP4axKz8sajU/vHXjPm6lxT5sOUM/wCQ+P/kyQD9ZeWA/
      fZQiP4+LbD8C9wM/3mUpP3QkIT/60iU/ioX7Pt1aLj8klhg/3mVCP/ctTD9DISI/wATbPpbySj9U
      /RE/qqM7PyiJGT8miDo/bOk/Pma/HD+68kI/3rM5P/ZiLD/O+V4/34JAP5LpOz8OEBw/sKYDP5CN
      Kj+sJzQ/CisOP9hXIz+nbD4/WtvePhGbJD9cJSU/jxOBP+Ba4D6cYQU/ypg5P1xGMz9c0lo/+vZ7
      P7EnFz8ZBBw/ERBDP+D4Sj9f5lA/qtlSP5NJcD8td0U/KY6ZP0HTiD/0aVY/gr9QP3ZSTD/ahXY/
      MpqDP8SmMz9eYz8/SFUWP/aqQj8XX2I/bIIxP05RHD94amo/KFgoPxpJhz9uNDY/IOM8P8IzWD/a
      NU0/n+t6P9BYZj+BCU8/TZ17P6jyRj86JlU/0X8+P8RXKj+QjiU/6p9MP3DiMz/uz2E/PJZrP75u
      hT8XS3s/ykBJPzwOhz9CoWE/Kg8qP+YvQj/5bVU/RPMqP2CVMj/RmZc/zPg5P+KgLj+E6Dw/v7Zv
      P1L3gT+2YFE/SHFwP8LJaT9cjDA/JY+IPyydXz8eUm4/6U9aP2Zcfj/eaB0/3OhkPxTuJT9tAjw/
      iGUhP7KZQj8egG4/2r38PrHyKj+rb1E/mk5qP5ZqST/pqlQ/Yn97P1jJeD+P0Tw/siFOPwScOD8q
      Uls/UkBKP3hcQD+Lxm4/cJtgP97jOz8ORio/NLhOP9WrFj/BEXM/27+XPx+ggj+Uojo/QStPP0JB
      Hj9L7VI/1lJMPwT0bj/GCCY/iEBVP78oRz++7z4/tMSIPw4+gD/I5wE/JvM/P74ZRT80DFQ/fQmG
      Pzzpbz/uh4I/O+dmP3TDTj9eFC4/j/VBP9zYVD+azUg/3q83P26dJz9K2Fo/0is8P9T9aD/hLT4/
      hoomP2grMz8kB5Q/yt4mP6zZNz/ZPHk/UPhmP8KaaD805Eo/XL6OPzjTPT+JoFQ/OlJdP/gHdj/O
      Q5E//tZJP2aBVD9QmzI/iqxrP//CTD8DlVc/XAMTP2IAmz9iSxo/mPgsP9XJWz8EDko/bPQlP/nh
      Vz+CYVs/khpgPyiqOT8kY1Q/h4k+PynyhT/NbGc/U1pnP6DTHT9Fs1E/jvpxPxH8Xz8G9ko/PpY8
      PzZ4Ej+M8D0/jKVEP6TaNz/samM/4qcqP57PDD9RQWw/ZzFTP3lEPD8TdUo/PrdDP5VTMz949UE/
      JTKGP8GOSz/yETg/TplIP1UPVD90jGA/8kNLPx1oAj+zumI/CmCfPzQykj/xTGU/6LdDP866Uj8k
      ejs/Z10wP/y+bT+wJis/DGYrP8bsWj+gD0w/ot0QPzHDZz9yXDY/BcptP9GjUz+qq1Q/jipLP390
      dj/qTXk/4FI2P2YIZT+6Ez0/uodIP4Lkgz/um0Y/CuopP629Tz9SEDw/BpEiP+BHVz/m7ks/KCde
      P7g0Mj9o+Sg/urE0P/KLMD822A0/tgIgPxWrVT/uFY8/RB5VP78Zfj+SQ0A/QkcVP6MUhj8qgFk/
      8xlZP/iHfz+Upm4/+euBP7G7Yz/pMSg/3OwAP5DHJz/qPDQ/Xl4GP+S6Uz8XsEo/craJP6LGJz8z
      cAg/8SScPy7+Ej9J4hg/wDc5P3QRJD8iRK0+XzdIP5DtxD8r01I/GlkbP0ziFT963gM/RqD2PpE3
      gz+a+E8/Uh4pP3vppD9oukk/MtDSPtBNuT5UOgw/vmGRP1EDjz/5yGs/ar6AP4Sg1j5NFXQ/yN3R
      PmbZHj/3EA4/FmNIP45EDz9Xul8/MLnaPuq7vz4U6yE/ZmYNP2GkBD+yhtE/1ljuPi7tUD9POUQ/
      AhUJP49FSj/mPc4++NFbP/50Bz98sBo/ACfgPtX6fz9YtHM/XgqFPylilj+6EmM/IBIhP/wQgz/J
      03Y/gDNQP2wbaj9nv2Q/hWZuP3OKBD9Cwi4/ahEhP7wGXD9M57E+iJzlPvxkRT81pDk/2DsNP0zv
      ZT8ZS3s/bchPP5z36D4Q8JM/pkWSP2IDdD/mpD4/IYGJP9xDcT+VjYY/f3RDPz9oYj/5bcM/VSyS
      PzLEGT+yYhQ//h5GP352ST/uNCU/68ttP0xpNz+An2Y/ps48P67bQj/D+Zg/2PIDPyrLLD/88qc/
      InIGP55QNz/YKKs/jt8zP1h11z5EHmQ/9cE2P6yETz9ixTs/9tuFP579Uj9nt2s/LtEJP5StYT/X
      so8/Z55DP34aaD9V+VI/4gllP1oTNT8aIX4/BwmQP/YFVD8Keko/gIzoPiLhnD8FaSM/24u+PxHe
      Uj8Ygrw/F+CpP6pkbD/rMVU/ViMlP0UxQT9Gvjw/QaGLPw3ckz9CqXw/HJqVP4SUvj8Esz0/LA4e
      Pyd1Rz8G8gc/CQU/PwLpYT91iIU/iGyJP/llkT9zEHs/pOkaP7RU8D4bnKg/RsBMPx6hNz8JlYE/
      TKeOP4mLQT/Bmow/8c6UP3gPPT+2DxA/IrKsP9U6kj/YlVc/s2FVP+yUQT9K6V4/mP6HP8LFoj/a
      zCA/Yw9/P1YUND+vt3o/oP1IP7CQNj/LglY/kmwdP33iFj/IJ4c/i+lnP7zHOz+iSEE/j3qBPzqX
      Ez9b/YQ/EB8iP65nLj/BoUo/8DIvPkQjrz7aivo+9ObBPkzSwT46p+E+AI0FPECOfD9o8vA9aHBT
      PqRDmD76kfU+NhU5P7SNkD5ug0U/lF0QP37WoD74um4+qEA8PkxIIT9gEGU9XU27Pyz1Pj6AKDk+
      lEpWP1Ckoz7wx4s/uEyHP/qllz/pe1M/PqmSP7A8cT/I4Uc/VC3YPnzMvj/suQFAIKEJQL7ttz94
      cOI+Dp1kP+Dyqz+okGc/qhVsPy0ycz/sns8/fHK7P6R7qz+GgQJA6v60P/q6wj/ni4c/CzhbP9LB
      lD8zB50/wNalPzQpJz+XJaM/Ui7nP9DSf75GS/m9Ze4EvsB05D2Yhzg82XkbPX5rSLypXBi+RLYi
      PUVwjb7y0Tw9Lmr+vf0BcT76iha+qjSuvVheib6xNx++vpfAvRdUGjwBu02+QIGLvom+H7xMn7O9
      YF+tvMoIfz3+JVG8Fab7vecmYb0MH6e9A5etvf/jWr14a4u8//uVumLIkT4308q9uAVTva+6w7wd
      +r29lj8VvV+oR76YXl29VABKPm1pJ74mCdS91TkXvrCNcr6B1Ju9t9ODPJmSyTw5fC2+omsSPf1g
      bT7j16A+OHQ2vaER2D0K6Sa9LOLcvDH+3708CZq9QX0zvZSJGL5IaEI9VmKivkyQb72b8MM+sDVi
      vCPHxL1E1He99vLbPVfaBzw4szC+bQIIO06TFD2JJom93UDtvGdU9D4+3229p3MzPqzKUb7wmdU8
      wOOIvc63w71dcpE98AiAvZ5kA7wjRXq+e5IMPuzwML0CpaO9I4H7ve2Oqz7AiQ+78jNJvdpu1b0i
      YEm+xoRIvlgR7b0Auai+W/mBvS8aJb7pG1c9hPhHPgw9Hz76UC8+kzkwvhoWML6/Zje+DuggvkES
      bD1X99Y9bfgHvg9hcr5WkRm+ogd9Ps9oZb5lshE+0uwmPsBXdb5Duwq+hWUUvdQr1z3uDMM+ismN
      Pfb3Zj4FLN+9Rmx2vZMAFL6r1Qk8mbZmvp3w1L2YC1C+s6N1vRByXb0cZZ27LwaSvhSu7L2hXtE8
      WP5svkdrZ74dtA2+IBDTuxgC2TwdQDa+0bRHvjHkC74CBQO94u7PvNYiEb0sJjy+ZX19vmtIAb6A
      rkS+xGg8voFgGL5CzY+90bsavtLsq70KJAW+Y4UmPVB4mL6agYm93coYvvrnab47NpS+xhz0vWmk
      5b1r9TO+pBtnvh7Okr3JPFy+AZMcvhQh+r2dqFO+l/fnPEaz4D3JaHO9Sj3kvafNXz2rBSW9HkEm
      vmq6or1JDAU+ENTbvflEgr4onLY8bVGcvQFfRj3NKuq9/z5JOp6t3zw9Ti++Apz0vbWohL5hEK+7
      3Pg1vg3MxLx9ESi+PbPROrdlwL3sSlW+X81Fvawvvr0XppK92IUVvv/PWb7bsIC+/+8mvpg9/7xq
      +By+ik4Qva7s4j31sBe+Lc+ku+AOCL7COti9YIA4vin6C77DTta8DgzzvKsepL0OFKW9Rt8DvuSJ
      r73i/1K+GcqGPYbeSr7lBG6+32OBveZwH740trC9Nck6vi5RJ72kTAO+3zk/vs/br72ORgO+znNV
      PK04ML2wQ0W+FuN0vqrR5rwPqR6+AiAnvnlD9r1/DBC+4e+HvkYo6rzFNgy+gXEGvkLrVD4DXz2+
      +pNQvdNoWzvWkF2+PQPKvIuvC743QA++TMPsveOqOL3zgZ89Fsa5vbihEL6/RoU9hZImvVBP5b3Q
      bGu+y0icvaDYgjxHiLc9XryFvSYGqb3oTcW8oThXvqp21D2K5ki+vceYvtTvTjxKOJS8lWeOPQI3
      kL16wb696epGvrMJKT2bLgS+wjrcu+5P0L2i6aI7AAuIvsdLiLuizyo9vQESvfbENb6wcGe925Yu
      vBrfH74yOAe9diprvRMpIb54ez+9d2M7vnPnkj15SBW+i/frvUjwGr29dri9hHjevRIkL77N0SS+
      kHCXvEkNgT1Yb7K9kQq8vZlNGL4kfjC+AjmbPEyPOr5dMkS9g50yPRVdzb2NKeC9/ucLvpr5W71x
      q8W9Tz/5ujM9BL7fhMi9lV9gvfhHer4Q/oi96yDgvc97L70J86E9TWEyvtR317zKyea9tvMBvmEy
      Ub6t4pq9/gD+PUuzWb7ctem9M5jEvRQfSr59RQi+v7DWvYiejT10kdO8n1yevajWC74j+e69RgcG
      vfwMy737rvs8hgvQvRr9jr0t5UW+qLBSvQtO8bzpEwm+7fxMPbH9b759Pd29GNkivovwLz2glMo5
      pemZvbohFr6H1kO8UTH+vSBUZr5LRSI9BCMovcBJp71OYE29aUU/vvW4HL6FnyC+PrYaPfTwwL2I
      uyS+mHaFPRo3xrwUhLQ9YZzgvcpnY75hzgM8FtCwPugyp7vT/8M+KS9BvUbU6D1hrZg9M7yZPjRv
      ML4XZQu+EiiwvYoECz4TUxs+6IImvgsXQr0mxPg9ho/7PHkngbztVtG+yCTDPWRDU73NlCC9brxw
      vUTdEr7Oazy93ntPvq7fzD2NNS6+xs+qPTi0V72fMkE+9AtEPlZqqj3GBya93/0ivnjUEj08xyi9
      uAUuvfZe27v+yUc7Lr4fPljklT7HWsM8kGQTPviGCj1VJL89M/3EPXlicD6JHbW9RzbvPXDKp71y
      7dm9WeE/vibc+zzxLTG9jI/yPLrBFzyTJDW9ZWuhPk1Hjr6MOMQ9YzdQvi5RGj20mka+wQ0svlyE
      Cb5eaKy9GUpnvsEXZz5PKJi+F+IdvnQmZr5rksW+fCyeviVAhT78E3i+6N2WvZkcT77Sg568ikT/
      vhuiUb77qZS+X+ryu0fRgb5T2gm948FgvpLOjb3TeKa9njUMvvBu37yEFDu9O70nvsswar5cUze+
      BBb7vjGgiL59t4u+P5kUvpW5Ir7DBSC+uuXhPTLJDr4zYs++qifhvX1Ng77dmqG+iqbbPZhNpr4y
      J429H0WdvXAQiL7Kxw+/aGJgvmT6bb7XXgu+N3WjvvWpxr0ae3O+fpHOvWzYXj6av7S+3oUNvuV/
      3zyFuUU+KqgNvpZkaL5M6DK906HUvWouhz0X8fQ9WkCXvRPDp755V0A+9+eFvT5TRLtRXRi+TRF8
      PgpFEbzTK9A+4awwPtFUWr4NqXe7B3EmvlCjkT6MHmi9L/u6u+3JAz6o5gw/nN2ePf41b76cPEc+
      rNLMu0Lp1buR6A++BiVaPa2OizzJvhK9a8eOPftbUD7LDei+zkjIvNS9KT5A8ly+UvpgO0F0Db6Z
      UcS9i8vVvWTeRrw8JIU+MY0Uv8VyHz62/YW97aZHvoss5Dz7+T09JaZoPbXN5z0AG5w5ZQkdPkJs
      qj21VIi9BTfrvZUhTb0Tq2+9C8Z5PVYu/T2w5SU+2MNcPVID871oCci9ipzyvJq0LT61F1K9hD0v
      vmUdcrxIYEw+UonfPZdWdb6fTpK9LllTPu3ezr5x7eG+vaUSvlixHrxgctu9vqkkvcKQBz7heJ2+
      853+va1oxT65PEA9SIrrvuL5Tb43l7U8ylsSPFgGHT+VdOI9XDN5PRr2ED+UhxG+tvxpPUQqbr5X
      4wO/UnVwvzCZ0r6qWkw86ZImvg+d2L6K6BW/ObSgPjOes77kSw++mmxvvji6HL/Vjra+hpw2vpwp
      mb6PBm29Q75JvlDbnTwU7YY+xDOEvyoxq77Dv5E+NbIqvwVP0T102IW9Lz9ovpfqy77U3bW+iLYl
      v2oCqL52p4m+2JORu58v1L7NPno+pFxVPfzS/TykXFU9fOEuPkJftT0A0/08Ql+1PRJpPj7FCdg+
      6GfCPpnhiz4=
